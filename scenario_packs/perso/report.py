"""What a PerSo report adds: accuracy in each dimension, people beside models beside chance."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from playground.metrics import GameRow, Sample, aggregate
from playground.metrics.games import HUMAN
from playground.pack.blocks import Block, Paragraph, Table
from scenario_packs.perso.schema import DIMENSIONS


class _Answer(NamedTuple):
    player: str
    dimension: str
    question: str
    person: str | None
    right: float
    chance: float


def report(rows: Sequence[GameRow]) -> list[Block]:
    """The panel is empty until a person commits, so their first attempts count whatever its level."""
    kinds: dict[str, list[_Answer]] = defaultdict(list)
    again = 0
    for row in rows:
        if row.status != "finished" or row.group == "forked":
            continue
        value = {(score.seat, score.metric): score.value or 0 for score in row.scores}
        for seat in row.cast:
            player, person = row.player(seat), None
            if player != HUMAN:
                notes = ", ".join(filter(None, ["beliefs off" * (not row.options["beliefs"]), row.sampling]))
                player += f" ({notes})" * bool(notes)
            elif row.facts["first_attempt"] is False:
                again += 1
                continue
            else:
                person = row.participant(seat)
            scored = value[seat, "accuracy"], value[seat, "chance"]
            kinds[row.options["questions"]].append(
                _Answer(player, row.category, row.scenario, person, *scored)
            )
    blocks: list[Block] = []
    for kind, answers in sorted(kinds.items()):
        models = [answer for answer in answers if answer.player != HUMAN]
        covered = _questions(answers)
        by_people = covered.get(HUMAN, set())
        if any(own - by_people for own in covered.values()):
            blocks.append(_table(models, f"Accuracy on {kind} questions"))
        # Players stand beside people only on questions that both answered.
        shared: dict[frozenset[str], list[str]] = defaultdict(list)
        for player, own in covered.items():
            if own & by_people:
                shared[frozenset(own & by_people)].append(player)
        for questions, players in sorted(shared.items(), key=lambda each: (-len(each[0]), each[1])):
            same = [a for a in answers if a.question in questions and a.player in (HUMAN, *players)]
            count = f"{len(questions)} {kind} question{'s' * (len(questions) > 1)}"
            blocks.append(_table(same, f"Accuracy on {count} that people answered"))
    if again:
        blocks.append(
            Paragraph(f"Left out: {again} of people's answers, to questions met before.", tone="muted")
        )
    return blocks


def _questions(answers: Sequence[_Answer]) -> dict[str, set[str]]:
    found = defaultdict(set)
    for answer in answers:
        found[answer.player].add(answer.question)
    return found


def _table(answers: Sequence[_Answer], title: str) -> Table:
    rows = []
    for player in sorted(_questions(answers), key=lambda player: (player != HUMAN, player)):
        own = [answer for answer in answers if answer.player == player]
        rows.append((player, *(_cell([a for a in own if a.dimension == each]) for each in DIMENSIONS)))
    chances = ({a.question: a.chance for a in answers if a.dimension == each} for each in DIMENSIONS)
    rows.append(("chance", *(f"{fmean(each.values()):.0%}" if each else "–" for each in chances)))
    return Table(("Player", *map(str.capitalize, DIMENSIONS)), tuple(rows), title)


def _cell(answers: Sequence[_Answer]) -> str:
    if not answers:
        return "–"
    found = aggregate(Sample(100 * answer.right, answer.question, answer.person) for answer in answers)
    interval = "" if found.low is None else f" [{found.low:.0f}, {found.high:.0f}]"
    return f"{found.value:.0f}%{interval} n={len(answers)}"
