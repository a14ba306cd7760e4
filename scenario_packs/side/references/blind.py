"""A belief about the other side that is made from one's own brief alone."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from playground.game.fields import Values
from scenario_packs.side.audits import leaning
from scenario_packs.side.issues import Bound, ChoiceIssue, Issue, NumberIssue
from scenario_packs.side.schema import Side

Barred = Literal["every option", "its favourites", "all but its worst"]


@dataclass(frozen=True)
class Blind:
    """Places on a number run from 0 at the end that this side likes least, to 1."""

    weights: tuple[float, ...] = (0.5, 0, 0, 0, 0)
    """Of `features`. They give the middle of the guess."""
    reach: float = 0.5
    """Half its width."""
    barred: Barred = "every option"
    """Which options it takes the other side to rule out."""

    def belief(self, issues: Mapping[str, Issue], side: Side, priorities: bool = False) -> Values:
        limits = {key: self.guess(key, issue, side) for key, issue in issues.items()}
        even = {"priority": dict.fromkeys(issues, 1 / len(issues))} if priorities else {}
        return {**even, "partner_type": "unknown", "confidence": 0, "limits": limits}

    def guess(self, key: str, issue: Issue, side: Side) -> Any:
        if isinstance(issue, ChoiceIssue):
            return self._options(key, issue, side)
        middle = sum(w * x for w, x in zip(self.weights, features(key, issue, side), strict=True))
        places = (min(1, max(0, middle + way * self.reach)) for way in (-1, 1))
        ends = (issue.min + issue.span * (place if _wants_high(key, side) else 1 - place) for place in places)
        low, high = sorted(min(issue.max, max(issue.min, round(end, 3))) for end in ends)
        return {"low": low, "high": high}

    def _options(self, key: str, issue: ChoiceIssue, side: Side) -> list[str]:
        def worth(option: str) -> float:
            met = sum(goal.weight for goal in side.goals if key in goal.when and option in goal.when[key])
            return -1 if side.broken({key: option}) else met

        worths = [worth(option) for option in issue.options]
        if self.barred == "its favourites":
            return [option for option in issue.options if worth(option) == max(worths)]
        if self.barred == "all but its worst":
            return [option for option in issue.options if worth(option) > min(worths)] or issue.options
        return issue.options


def _wants_high(key: str, side: Side) -> bool:
    bound = leaning(side, key)
    return bound is None or bound.max is None


def place_of(value: float, key: str, issue: NumberIssue, side: Side) -> float:
    place = (value - issue.min) / issue.span
    return place if _wants_high(key, side) else 1 - place


def features(key: str, issue: NumberIssue, side: Side) -> tuple[float, ...]:
    """A constant, whether it has a limit, that limit's place, and those of its lowest and highest goals."""
    limit = side.limits.get(key)
    own = place_of(limit.value, key, issue, side) if isinstance(limit, Bound) else None
    bounds = (goal.when.get(key) for goal in side.goals)
    goals = [place_of(bound.value, key, issue, side) for bound in bounds if isinstance(bound, Bound)] or [0.5]
    return 1, own is not None, own or 0, min(goals), max(goals)
