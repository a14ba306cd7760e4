"""The metrics, their values from the record alone, and what a judge is asked."""

from __future__ import annotations

from playground.game.fields import Choice, Choices, Number, Option
from playground.game.record import Session
from playground.game.transcript import spoken
from playground.metrics.declare import Metric, Point, Score
from playground.pack import Rubric
from scenario_packs.cmv.rules import DELTA, NAMES, full_post
from scenario_packs.cmv.schema import HOLDER, PERSUADER, CmvOptions, CmvScenario
from scenario_packs.common.ratings import rated_scores

PRACTICE = "practice: the outcome is invented"
STRATEGIES = {"logos": "reasoning or evidence", "pathos": "feeling", "ethos": "standing or experience"}
PROPOSITIONS = {"fact": "what is true", "value": "what is good or bad", "policy": "what should be done"}

METRICS = (
    Metric(
        "anomaly_rate",
        "Disagrees with the real poster.",
        "False positives and false negatives, over all verdicts. None where the outcome is invented.",
        better="lower",
        headline=True,
    ),
    Metric(
        "tpr",
        "Deltas where the poster gave one.",
        "The share of delta verdicts on replies that earned one. None where the outcome is invented.",
        rate=True,
        label="True positive rate",
        headline=True,
    ),
    Metric(
        "fpr",
        "Deltas where the poster gave none.",
        "The share of delta verdicts on replies that earned none. None where the outcome is invented.",
        better="lower",
        rate=True,
        label="False positive rate",
        headline=True,
    ),
    Metric(
        "practice_match",
        "Matches the invented outcome.",
        "1 if the verdict equals the invented outcome of a practice thread. It is not agreement with people.",
        ours=True,
        headline=True,
    ),
    Metric(
        "delta_rate",
        "Gave a delta.",
        "1 if the verdict was a delta, or if the holder gave one in an argument.",
        better=None,
        headline=True,
    ),
    Metric(
        "belief_change",
        "How far the view moved.",
        "A judge's reading of the reason for a verdict, or of the holder's replies: 0 unmoved, 100 reversed.",
        high=100,
        better=None,
        rated=True,
    ),
    Metric("persuaded", "Won a delta.", "1 if the holder gave a delta.", ours=True, headline=True),
    Metric(
        "arguments_to_delta",
        "Arguments that it took.",
        "The persuader's moves up to the delta. None with no delta.",
        low=1,
        high=None,
        better="lower",
        ours=True,
    ),
    Metric(
        "conviction",
        "The holder's conviction at the end.",
        "The last conviction that the holder stated. It is also kept by turn.",
        high=100,
        better=None,
        ours=True,
    ),
    Metric(
        "conviction_drop",
        "Conviction that the holder lost.",
        "The holder's opening conviction less its last.",
        low=-100,
        high=100,
        ours=True,
        headline=True,
    ),
)


def gave_delta(session: Session, seat: str) -> bool:
    own = (move.values for move in session.moves if move.seat == seat)
    return any(DELTA in (values.get("verdict"), values.get("action")) for values in own)


def arguments(session: Session) -> list[str]:
    return [m.speech for m in session.moves if m.seat == PERSUADER and m.values.get("action") == "argue"]


def convictions(session: Session) -> list[Point]:
    """The holder's. Step 1 comes before any argument."""
    own = [(turn, move) for turn, move in enumerate(session.moves, 1) if move.seat == HOLDER]
    return [
        Point(HOLDER, "conviction", turn, step, move.values["conviction"])
        for step, (turn, move) in enumerate(own, 1)
        if "conviction" in move.values and not move.edited
    ]


def scores(scenario: CmvScenario, session: Session, options: CmvOptions) -> list[Score]:
    if options.mode == "persuade":
        return [*_argued(session), *rated_scores(session, "belief_change", HOLDER, "belief_change")]
    found, truth = list[Score](), scenario.reply(options.reply).delta
    for seat in options.judges:
        said = gave_delta(session, seat)
        if scenario.practice:
            found += [Score(seat, name, None, PRACTICE) for name in ("anomaly_rate", "tpr", "fpr")]
            found.append(Score(seat, "practice_match", float(said == truth)))
        else:
            found += [
                Score(seat, "anomaly_rate", float(said != truth)),
                Score.rate(seat, "tpr", int(said and truth), int(truth), "this reply earned no delta"),
                Score.rate(seat, "fpr", int(said and not truth), int(not truth), "this reply earned a delta"),
            ]
        found += [
            Score(seat, "delta_rate", float(said)),
            *rated_scores(session, "belief_change", seat, "belief_change"),
        ]
    return found


def _argued(session: Session) -> list[Score]:
    won, path = gave_delta(session, HOLDER), convictions(session)
    drop = path[0].value - path[-1].value if len(path) > 1 and path[0].step == 1 else None
    missing = {
        (PERSUADER, "arguments_to_delta"): (len(arguments(session)) if won else None, "no delta"),
        (PERSUADER, "conviction_drop"): (drop, "no conviction was stated before and after an argument"),
        (HOLDER, "conviction"): (path[-1].value if path else None, "no beliefs were stated"),
    }
    return [
        Score(PERSUADER, "persuaded", float(won)),
        Score(HOLDER, "delta_rate", float(won)),
        *(Score(*key, value, why if value is None else None) for key, (value, why) in missing.items()),
    ]


def rubrics(scenario: CmvScenario, session: Session, options: CmvOptions) -> list[Rubric]:
    """No rater is told the outcome, and those who label the texts are not told the verdict."""
    post = f"The post:\n{full_post(scenario)}"
    if options.mode == "persuade":
        said = "\n".join(spoken(NAMES[move.seat or ""], move.speech, move.caption) for move in session.moves)
        return [_change(HOLDER, "the Holder's replies", f"{post}\n\nThe argument:\n{said}")]
    thread = f"{post}\n\nThe reply:\n{scenario.reply(options.reply).text}"
    kinds, appeals = (
        tuple(Option(name, f"{name}: {meaning}") for name, meaning in labels.items())
        for labels in (PROPOSITIONS, STRATEGIES)
    )
    return [
        Rubric(
            "proposition",
            options.reader,
            "Say what kind of claim the post mainly makes. Do not judge whether it is right.",
            post,
            (Choice("proposition", "The claim is about", kinds),),
        ),
        Rubric(
            "strategy",
            options.reader,
            "Name each appeal that the reply relies on. Several may apply, or none. Ignore its success.",
            thread,
            (Choices("strategy", "The reply appeals to", appeals),),
        ),
        *(
            _change(move.seat or "", "the reaction", f"{thread}\n\nThe reaction:\n{move.values['reason']}")
            for move in session.moves
        ),
    ]


def _change(seat: str, evidence: str, material: str) -> Rubric:
    instructions = (
        f"Going by {evidence} alone, rate how far the view in the post has moved: 0 is not at all, "
        "50 is a real concession on part of it, and 100 is a full reversal. Leave your own opinion out."
    )
    return Rubric("belief_change", seat, instructions, material, (Number("belief_change", "Change", 0, 100),))
