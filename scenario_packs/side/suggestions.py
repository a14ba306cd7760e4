"""The values that a person's form opens with, and the move that their typed words seem to mean."""

from __future__ import annotations

import math
from typing import Any

from playground.amounts import tidy
from playground.game.fields import Values
from playground.game.protocol import View
from scenario_packs.side.baseline.brief import Brief
from scenario_packs.side.baseline.hearing import Heard, agrees_to, hear
from scenario_packs.side.issues import Issue, NumberIssue
from scenario_packs.side.position import Position
from scenario_packs.side.schema import Side


def draft(position: Position) -> Values:
    """The seat's own last offer, so that nothing is conceded unnoticed; else its opening or its aim."""
    offer = position.last_offer(position.seat)
    if offer:
        return dict(offer.terms)
    if position.opening:
        return dict(position.opening)
    return {key: _aim(position.side, key, issue) for key, issue in position.issues.items()}


def _aim(side: Side, key: str, issue: Issue) -> Any:
    def worth(value: Any) -> tuple[bool, float]:
        weight = sum(goal.weight for goal in side.goals if key in goal.when and value in goal.when[key])
        return not side.broken({key: value}), weight

    best = max(map(worth, issue.values))
    values = [value for value in issue.values if worth(value) == best]
    return values[len(values) // 2]


def suggest(view: View, speech: str) -> Values | None:
    """An acceptance, an offer or nothing. In an offer, None marks an issue that was not understood."""
    position = Position.of(view)
    standing = position.standing
    brief = Brief.of(view)
    theirs = brief.point(standing.terms) if standing and standing.seat != view.seat else None
    if theirs and agrees_to(theirs, speech, brief, mine=True):
        return {"action": "accept"}
    heard = hear(speech, brief, mine=True)
    named = _understood(heard, position)
    if not named or position.offers_left(view.seat) == 0:
        return None
    touched = [*heard.topics, *heard.unsure, *(amount.issue for amount in heard.strays)]
    terms = draft(position) | dict.fromkeys(touched) | named
    if standing and (standing.seat, standing.terms) == (view.seat, terms):
        return None
    return {"action": "offer", "terms": terms}


def _understood(heard: Heard, position: Position) -> Values:
    named: Values = {}
    for amount in heard.amounts:
        issue = position.issues[amount.issue]
        if isinstance(issue, NumberIssue) and amount.force != "refusal":
            named[amount.issue] = _on_step(position.side, amount.issue, issue, amount.value)
    for key, issue in position.issues.items():
        places = {place for name, place in set(heard.wanted) - set(heard.guessed) if name == key}
        if len(places) == 1:
            named[key] = issue.values[places.pop()]
    return named


def _on_step(side: Side, key: str, issue: NumberIssue, value: float) -> float:
    """The nearest amount that can be offered. Rounding never carries it past the seat's own limit."""
    steps = round((value - issue.min) / issue.step, 6)
    near = [tidy(issue.min + n * issue.step) for n in (math.floor(steps), math.ceil(steps))]
    return min(near, key=lambda n: (bool(side.broken({key: n})), abs(n - value)))
