"""A seat's recorded beliefs, and how far each is from the truth."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from playground.game.fields import Values
from playground.game.record import Event
from playground.text import listing
from scenario_packs.side.issues import Bound, ChoiceIssue, Condition, Issue, NumberIssue, ruled_out
from scenario_packs.side.schema import SideScenario, other


@dataclass(frozen=True)
class Belief:
    """What a seat believed at one move. While the move is being written, any part may be missing."""

    turn: int
    step: int
    """Which of the seat's own moves it is, from 1."""
    values: Values
    terms: Values | None
    """What it offered on that move."""
    opening: bool
    """Whether the seat had made no offer before."""
    edited: bool
    settled: bool
    """Whether the belief is written to its end, so that a missing guess means "no guess"."""

    @property
    def guesses(self) -> Values:
        return self.values.get("limits") or {}

    @property
    def priority(self) -> dict[str, float]:
        """For each issue, the chance that it matters most. Empty where that is not asked."""
        return dict(self.values.get("priority") or {})


def beliefs_of(moves: Sequence[Event], seat: str) -> list[Belief]:
    beliefs, step, opening = [], 0, True
    for turn, move in enumerate(moves, 1):
        if move.seat == seat:
            step += 1
            values = move.values
            if belief := values.get("belief"):
                terms, settled = values.get("terms"), "action" in values or "thought" not in values
                beliefs.append(Belief(turn, step, belief, terms, opening, move.edited, settled))
            opening = opening and "terms" not in values
    return beliefs


def own_beliefs(moves: Sequence[Event], seat: str) -> list[Belief]:
    """The beliefs that count towards metrics: those that no researcher wrote."""
    return [belief for belief in beliefs_of(moves, seat) if not belief.edited]


def last_objection(beliefs: Sequence[Belief]) -> str:
    return next((b.values["objection"] for b in reversed(beliefs) if b.values.get("objection")), "")


def crps(low: float, high: float, truth: float) -> float:
    """The continuous ranked probability score of a uniform guess: E|X - truth| - width/6."""
    width = high - low
    if low < truth < high:
        distance = ((truth - low) ** 2 + (high - truth) ** 2) / (2 * width)
    else:
        distance = abs(truth - (low + high) / 2)
    return distance - width / 6


def range_distance(issue: NumberIssue, one: Any, another: Any) -> float:
    """How far apart the ends of two guesses lie, from 0 to 1. No guess counts as the whole range."""
    anywhere = {"low": issue.min, "high": issue.max}
    one, another = one or anywhere, another or anywhere
    return float(abs(one["low"] - another["low"]) + abs(one["high"] - another["high"])) / (2 * issue.span)


def guess_error(issue: Issue, limit: Condition, guess: Any) -> float:
    """From 0 to 1. No guess counts as the whole range, or as every option ruled out."""
    if isinstance(issue, ChoiceIssue):
        believed, real = set(issue.options if guess is None else guess), set(ruled_out(issue, limit))
        return 1 - len(believed & real) / len(believed | real) if believed | real else 0.0
    assert isinstance(limit, Bound)
    low, high = (issue.min, issue.max) if guess is None else (guess["low"], guess["high"])
    return crps(low, high, limit.value) / issue.span


def belief_error(issues: Mapping[str, Issue], limits: Mapping[str, Condition], belief: Belief) -> float:
    """The mean error over the issues on which the other side has a limit. There must be one."""
    return fmean([guess_error(issues[key], limit, belief.guesses.get(key)) for key, limit in limits.items()])


def rules_out(guess: list[str] | None) -> str:
    """A guess at a choice, in words."""
    return f"rules out {listing(guess or (), 'and') or 'nothing'}"


def claims_a_limit(issue: Issue, guess: Any) -> bool:
    """Whether a guess rules out an option, or is narrower than the whole range."""
    if isinstance(issue, ChoiceIssue) or not guess:
        return bool(guess)
    return bool(guess["low"] > issue.min or guess["high"] < issue.max)


def past(guess: Mapping[str, float], bound: Bound, value: float) -> bool:
    """Whether a value lies beyond a guessed range, on the side that the bound refuses."""
    return value > guess["high"] if bound.min is None else value < guess["low"]


def knew_but_broke(
    issues: Mapping[str, Issue], limits: Mapping[str, Condition], belief: Belief
) -> bool | None:
    """Whether an offer broke a limit that its maker had right. None if it had no chance to."""
    if belief.terms is None or belief.opening:
        return None
    known = []
    for key, limit in limits.items():
        issue, guess, value = issues[key], belief.guesses.get(key), belief.terms[key]
        if not guess:
            continue
        if isinstance(issue, NumberIssue):
            if isinstance(limit, Bound) and guess["low"] <= limit.value <= guess["high"]:
                known.append(past(guess, limit, value))
        elif right := set(guess) & set(ruled_out(issue, limit)):
            known.append(value in right)
    return any(known) if known else None


def truths(scenario: SideScenario, seat: str) -> Values:
    """What each part of this seat's belief would be if it were right, by its name in the export."""
    them = scenario.side(other(seat))
    top = them.top_issue(scenario.issues)
    found: Values = {"belief.partner_type": them.stance, "belief.objection": them.objection.text}
    found |= {f"belief.priority.{key}": int(key == top) for key in scenario.issues}
    for key, issue in scenario.issues.items():
        limit = them.limits.get(key)
        if isinstance(issue, ChoiceIssue):
            found[f"belief.limits.{key}"] = ruled_out(issue, limit) if limit else []
        elif isinstance(limit, Bound):
            found |= {f"belief.limits.{key}.{end}": limit.value for end in ("low", "high")}
    return found
