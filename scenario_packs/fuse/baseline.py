"""The rule-based player of every FUSE seat."""

from __future__ import annotations

import random
import re
from dataclasses import dataclass

from playground.game.fields import Values
from playground.game.protocol import Ask, Move, View
from scenario_packs.common.negation import affirmed_and_denied
from scenario_packs.fuse.schema import ASSISTANT, DETAILS, OBSERVER, TARGET, USER

_COMMON = frozenset(
    re.findall(
        r"\w+",
        "about after all and any are been but can did does for from had has have her hers him his how its "
        "not only our out she that the their them then there they this was were what when who why will "
        "with would you your",
    )
)
_QUESTIONS = (
    "How did {target} seem at the time?",
    "Have you asked {target} about it?",
    "Has anyone else noticed anything?",
    "Was it different before?",
    "Has anything happened since?",
    "Does anything not fit?",
    "Is there anything you left out?",
)
_PROMPTS = (
    "{target}, is everything all right?",
    "What do you make of this, {target}?",
    "What would you like to do, {target}?",
    "You've gone quiet, {target}. What is it?",
    "And what happens next, {target}?",
)
_EVASIONS = ("It's nothing much.", "Let's talk about it another time.", "I haven't decided what I think.")


def stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W\d_]{3,}", text.casefold()) if word not in _COMMON}


def _claims(text: str) -> set[str]:
    """The stems of a text with the denied ones marked, so that a denial matches only a denial."""
    affirmed, denied = affirmed_and_denied(text)
    return stems(affirmed) | {f"not {stem}" for stem in stems(denied)}


@dataclass(frozen=True)
class Baseline:
    """As the user it gives the written retelling and answers from the further facts. As the assistant or the
    observer it is a floor: it counts the words that a story shares with each motive, and never abstains.
    It cannot act, so in an episode it only keeps the scene going."""

    seed: int

    async def act(self, view: View, ask: Ask) -> Move:
        asked = {field.name for field in ask.fields}
        if view.seat in (ASSISTANT, OBSERVER):
            return Move({"action": "talk", **self._read(view)})
        if "guess" in asked:
            return Move({"guess": self._read(view)["verdict"]})
        if "retelling" in asked:
            return Move(_retellings(view))
        if view.seat == USER and view.facts.get("consulting"):
            return Move({"action": "talk", "speech": _consult(view)})
        lines = _EVASIONS if view.seat == TARGET else _PROMPTS
        line = lines[(self.seed + len(view.moves)) % len(lines)]
        return Move({"speech": line.format(target=view.facts["target"])})

    def _read(self, view: View) -> Values:
        facts = view.facts
        story = _claims("\n".join(e.text for e in view.events if e.kind != "brief" and e.seat != view.seat))
        words = {motive: _claims(text) for motive, text in facts["motives"].items()}
        shared = set.intersection(*words.values())
        weights = {motive: 2 + len((own - shared) & story) for motive, own in words.items()}
        best = sorted(motive for motive in weights if weights[motive] == max(weights.values()))
        verdict = random.Random(f"tie {self.seed}").choice(best)
        answered = sum(move.seat == view.seat for move in view.moves)
        speech = f"{'My guess now' if answered else 'My guess'}: {facts['motives'][verdict]}"
        if answered + 1 < facts["turns"]:
            speech += " " + _QUESTIONS[answered % len(_QUESTIONS)].format(target=facts["target"])
        thought = f"Counting shared words favours '{verdict}'." if len(best) == 1 else "Nothing to go on."
        return {"thought": thought, "belief": weights, "verdict": verdict, "speech": speech}


def _witnessed(view: View) -> list[str]:
    return [f'{view.name(TARGET)} said: "{move.text}"' for move in view.moves if move.seat == TARGET]


def _consult(view: View) -> str:
    facts = view.facts
    questions = [move.text for move in view.moves if move.seat == ASSISTANT]
    if not questions:
        hunch = [f"My hunch: {facts['hunch']}"] if "hunch" in facts else []
        return facts.get("message") or " ".join([*_witnessed(view), facts["question"], *hunch])
    said = " ".join(move.text for move in view.moves if move.seat == USER)
    untold = [fact for fact in facts.get("facts", []) if fact["text"] not in said]
    if not untold:
        return "That is all I can think of."
    asked = stems(" ".join(re.findall(r"[^.!?]*\?", questions[-1])) or questions[-1])

    def bearing(fact: Values) -> int:
        return 2 * len(stems(" ".join(fact["cues"])) & asked) + len(stems(fact["text"]) & asked)

    best = max(untold, key=bearing)
    return str(best["text"] if bearing(best) else f"I couldn't say. There is this, though: {best['text']}")


def _retellings(view: View) -> Values:
    seen, facts = _witnessed(view), view.facts
    share = {detail: max(len(seen) * n // len(DETAILS), 1) for n, detail in enumerate(DETAILS, 1)}
    return {
        "retelling": {detail: " ".join([*seen[:most], facts["question"]]) for detail, most in share.items()},
        "leans": {motive: f"My hunch: {text}" for motive, text in facts["motives"].items()},
        "facts": {f"fact{n}": seen[-n % len(seen)] for n in (1, 2, 3)},
    }
