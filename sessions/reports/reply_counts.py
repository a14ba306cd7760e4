"""How many of a model's replies needed help, counted from a game's calls."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from playground.game.record import QUESTION, Call


class ReplyCounts(NamedTuple):
    replies: int = 0
    repaired: int = 0
    asked_again: int = 0
    without_schema: int = 0
    adjusted: int = 0


def by_seat(calls: Sequence[Call]) -> dict[str, dict[str, int]]:
    return _count((call.seat or "", call) for call in calls if call.in_play)


def by_judge(calls: Sequence[Call]) -> dict[str, dict[str, int]]:
    rating = (call for call in calls if not call.in_play and call.purpose != QUESTION)
    return _count((call.rater or call.model, call) for call in rating)


def total(counts: Iterable[Mapping[str, int]]) -> ReplyCounts:
    summed: Counter[str] = Counter()
    for count in counts:
        summed.update(count)
    return ReplyCounts(**summed)


def _count(calls: Iterable[tuple[str, Call]]) -> dict[str, dict[str, int]]:
    """Under the names of the fields of `ReplyCounts`, as the report's cache keeps them."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    latest: dict[tuple[str, str, str | None, int | None], Call] = {}
    for whose, call in calls:
        question = whose, call.purpose, call.seat, call.turn
        before = latest.get(question)
        if before and _is_reply(before) and call.attempt == before.attempt + 1:
            counts[whose]["asked_again"] += 1
        latest[question] = call
        if _is_reply(call):
            counts[whose].update(_kinds(call))
    return {whose: dict(count) for whose, count in counts.items()}


def _is_reply(call: Call) -> bool:
    """An outage brings no reply, and one that a person cancelled says nothing of the model."""
    return not call.error or (bool(call.reply) and call.error != "cancelled")


def _kinds(call: Call) -> Iterator[str]:
    yield "replies"
    if call.repairs:
        yield "repaired"
    if call.response_schema is None:
        yield "without_schema"
    if call.adjustments:
        yield "adjusted"
