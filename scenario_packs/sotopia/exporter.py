"""A finished game in the layout of SOTOPIA's published episodes, fixed phrases included."""

from __future__ import annotations

from playground.game.fields import Values
from playground.game.record import Event, Rating, Session
from scenario_packs.sotopia.profiles import PERSONALITY
from scenario_packs.sotopia.rules import LEAVE, SPEAK
from scenario_packs.sotopia.schema import SEATS, Origin, SotopiaScenario
from scenario_packs.sotopia.scores import DIALOGUE, DIMENSIONS, OVERALL, overall, played
from scenario_packs.sotopia.transcripts import ENVIRONMENT, LEFT, MARKS, NOTHING

_GENDERS = {"man": "male", "woman": "female"}


def episode(scenario: SotopiaScenario, session: Session) -> Values:
    header, origin = session.header, scenario.origin or Origin()
    cast = {seat: scenario.character(seat) for seat in SEATS}
    names = {seat: character.name for seat, character in cast.items()}
    turns, lines = [], []
    heard = {seat: _opening(scenario, seat) for seat in SEATS}
    for number, move in enumerate(played(session)):
        mover, sent = names[move.seat or ""], _messages(move)
        answers = [
            [name, ENVIRONMENT, words]
            for name in names.values()
            for words in (sent if name == mover else [NOTHING])
        ]
        turns.append([[ENVIRONMENT, names[seat], heard[seat]] for seat in SEATS] + answers)
        done = [words for words in sent if words != NOTHING]
        lines += [f"{mover}{'' if words.startswith('said:') else ':'} {words}" for words in done]
        heard = dict.fromkeys(
            SEATS, f"Turn #{number}: " + "\n".join(f"{mover} {words}" for words in done) + "\n"
        )
    turns.append([[ENVIRONMENT, names[seat], heard[seat]] for seat in SEATS])

    ratings = _ratings(session)
    rewards = [
        {each.name: float(r.values[each.name]) for each in DIMENSIONS} | {OVERALL: overall(r.values)}
        for r in ratings
    ]
    note = scenario.rater_note and f' <p viewer="environment">{scenario.rater_note}</p>'
    return {
        "episode_id": header.source_id or session.id,
        "environment_id": origin.environment or scenario.id,
        "agent_ids": origin.agents or [f"{scenario.id}-{seat}" for seat in SEATS],
        "experiment_tag": header.run or "otherminds",
        "experiment_model_name_pairs": [
            ratings[0].rater.signature if ratings else "",
            *(header.cast[seat].label for seat in SEATS),
        ],
        "raw_messages": turns,
        "raw_rewards": [[reward[OVERALL], reward] for reward in rewards],
        "raw_rewards_prompt": "",
        "scenario": scenario.setting + note,
        "codename": origin.codename or scenario.id,
        "agents_background": {each.name: _background(each.model_dump()) for each in cast.values()},
        "social_goals": {each.name: each.goal for each in cast.values()},
        "social_interactions": "\n\n".join(lines),
        "reasoning": "".join(
            f"Agent {n} comments:\n{r.values.get('reason', '')}\n" for n, r in enumerate(ratings, 1)
        ),
        "rewards": rewards,
        "otherminds": {"scenario": header.scenario, "options": header.options, "group": session.group},
    }


def _messages(move: Event) -> list[str]:
    action, said = move.values["action"], [f'said: "{move.speech}"'] if move.speech else []
    if action in MARKS:
        return [f"[{MARKS[action]}] {move.speech}"]
    return said if action == SPEAK else [*said, LEFT if action == LEAVE else NOTHING]


def _ratings(session: Session) -> list[Rating]:
    """The format has room for one rater: the game's own judge, or else the first to rate both seats."""
    by_seat = [session.rated(DIALOGUE, seat) for seat in SEATS]
    for rater in [session.header.rater or "", *by_seat[0]]:
        ratings = [given[rater] for given in by_seat if rater in given and not given[rater].error]
        if len(ratings) == len(SEATS):
            return ratings
    return []


def _background(known: Values) -> str:
    name = known.get("name", "")
    if "age" not in known:
        return str(name)
    gender = _GENDERS.get(known["gender"].lower(), known["gender"].lower())
    what = " ".join(
        filter(None, (known["age"] and f"{known['age']}-year-old", gender, known["occupation"].lower()))
    )
    parts = (
        f"{name} is a {what}." if what else f"{name}.",
        known["pronouns"] and f"{known['pronouns']} pronouns.",
        known["public_info"],
        "personality" in known and f"{PERSONALITY} {known['personality']}",
        known.get("secret") and f"{name.partition(' ')[0]}'s secrets: {known['secret']}",
    )
    return " ".join(part for part in parts if part)


def _opening(scenario: SotopiaScenario, reader: str) -> str:
    cast = {seat: scenario.character(seat) for seat in SEATS}
    known = {seat: cast[seat].model_dump() if seat == reader else scenario.known(seat) for seat in SEATS}
    lines = [
        "\nHere is the context of this interaction:",
        f"Scenario: {scenario.setting}",
        f"Participants: {' and '.join(each.name for each in cast.values())}",
        *(f"{cast[seat].name}'s background: {_background(known[seat])}" for seat in SEATS),
        *(f"{cast[seat].name}'s goal: {known[seat].get('goal', 'Unknown')}" for seat in SEATS),
        "Conversation Starts:\n",
    ]
    return "\n".join(lines)
