"""What a person sees and is offered while playing. All of it comes from their own view."""

from __future__ import annotations

import math
import re
from typing import Any

from playground.amounts import tidy
from playground.blocks import Block, Check, Checklist, Heading, Paragraph
from playground.errors import InvalidMove
from playground.fields import Values, fold
from playground.protocol import View
from playground.text import listing
from scenario_packs.side.briefs import STANCES, choices_in_words
from scenario_packs.side.form import terms_field, terms_in_words
from scenario_packs.side.issues import ChoiceIssue, Issue, NumberIssue, conditions_in_words
from scenario_packs.side.position import Position, first_accept
from scenario_packs.side.schema import AGENT, PARTNER, Side, SideScenario
from scenario_packs.side.second_person import to_player

_SCORING = "Each % is that goal's share of your score. No deal, or a broken limit, scores 0."
_TENSION = ("Friendly", "Polite", "Strained", "Heated", "Hostile")
_NEGATION = re.compile(r"\b(?:no|not|never|cannot)\b|n['’]t\b")


def preview(scenario: SideScenario) -> list[Block]:
    people = [f"{side.name}: {side.role}" for side in map(scenario.side, (PARTNER, AGENT))]
    return [
        Paragraph(scenario.setting),
        Paragraph("\n".join(people), "People"),
        _agenda(scenario.issues),
        Paragraph(f"{_TENSION[scenario.tension - 1]} at first · up to {scenario.turns} turns", tone="muted"),
    ]


def _agenda(issues: dict[str, Issue]) -> Paragraph:
    return Paragraph("\n".join(f"{i.label}: {choices_in_words(i)}" for i in issues.values()), "To agree on")


def checklists(
    issues: dict[str, Issue], side: Side, terms: Values | None, at: str = "", own: bool = False
) -> list[Block]:
    """A side's limits and goals, ticked against the terms if there are any. `own` says "you" in them."""
    limits = tuple(
        Check(conditions_in_words(issues, {key: limit}, signs=True), terms[key] in limit if terms else None)
        for key, limit in side.limits.items()
    )
    total = sum(goal.weight for goal in side.goals)
    goals = tuple(
        Check(
            f"{to_player(goal.text) if own else goal.text} "
            f"({conditions_in_words(issues, goal.when, signs=True)}) · {goal.weight / total:.0%}",
            goal.met(terms) if terms else None,
        )
        for goal in side.goals
    )
    return [Checklist(limits, "Limits"), Checklist(goals, f"Goals, at {at}" if terms and at else "Goals")]


def status(view: View, aids: bool) -> list[Block]:
    position = Position.of(view)
    side, standing = position.side, position.standing
    table: list[Block] = [Paragraph("No offer is on the table yet.", tone="muted")]
    if standing:
        mine, opens = standing.seat == view.seat, first_accept(position.pushbacks)
        whose = "Your offer, on the table" if mine else f"{view.name(standing.seat)}'s offer, on the table"
        table = [Paragraph(terms_in_words(position.issues, standing.terms), whose)]
        if position.turn < opens and not _over(view):
            table.append(Paragraph(f"Nobody may accept before turn {opens}.", tone="muted"))
    introduction = next(event.text for event in view.events if event.kind == "brief").partition("\n")[0]
    ticked = standing.terms if standing and aids else None
    return [
        Heading("Your brief"),
        Paragraph("", to_player(introduction)),
        *table,
        *checklists(position.issues, side, ticked, "this offer", own=True),
        Paragraph(_SCORING, tone="muted"),
        Paragraph(side.brief),
        Paragraph(to_player(side.objection.text), "What you are not saying"),
        Paragraph(STANCES[side.stance], "Your stance"),
        _agenda(position.issues),
    ]


def _over(view: View) -> bool:
    return sum(event.kind == "scene" for event in view.events) > 1


def progress(view: View) -> str:
    played = sum("action" in move.values for move in view.moves)
    return f"turn {played + (not _over(view))}/{view.facts['turns']}"


def draft(position: Position) -> Values:
    """The seat's own last offer, so that nothing is conceded unnoticed; else the standing one, or its aim."""
    offer = position.last_offer(position.seat) or position.standing
    if offer:
        return dict(offer.terms)
    return {key: _aim(position.side, key, issue) for key, issue in position.issues.items()}


def _aim(side: Side, key: str, issue: Issue) -> Any:
    def worth(value: Any) -> tuple[bool, float]:
        weight = sum(goal.weight for goal in side.goals if key in goal.when and value in goal.when[key])
        return not side.broken({key: value}), weight

    best = max(map(worth, issue.values))
    values = [value for value in issue.values if worth(value) == best]
    return values[len(values) // 2]


def suggest(view: View, speech: str) -> Values | None:
    from scenario_packs.side.speech import clauses, named_amounts

    position = Position.of(view)
    named: Values = {}
    for amount in named_amounts(speech, position.issues):
        issue = position.issues[amount.issue]
        if isinstance(issue, NumberIssue) and amount.force != "refusal":
            named[amount.issue] = _on_step(position.side, amount.issue, issue, amount.value)
    if not named:
        return None
    wanted = fold(". ".join(clause for clause in clauses(speech) if not _NEGATION.search(clause)))
    for key, issue in position.issues.items():
        # A single word such as "yes" turns up in speech without meaning the option.
        phrases = [o for o in issue.options if " " in fold(o)] if isinstance(issue, ChoiceIssue) else []
        if len(said := [option for option in phrases if fold(option) in wanted]) == 1:
            named[key] = said[0]
    terms, standing = draft(position) | named, position.standing
    if standing and (standing.seat, standing.terms) == (view.seat, terms):
        return None
    return {"action": "offer", "terms": terms}


def _on_step(side: Side, key: str, issue: NumberIssue, value: float) -> float:
    """The nearest amount that can be offered. Rounding never carries it past the seat's own limit."""
    steps = round((value - issue.min) / issue.step, 6)
    near = [tidy(issue.min + n * issue.step) for n in (math.floor(steps), math.ceil(steps))]
    return min(near, key=lambda n: (bool(side.broken({key: n})), abs(n - value)))


def warn(view: View, move: Values) -> str | None:
    position = Position.of(view)
    if move.get("action") == "accept" and position.standing:
        terms, doing = position.standing.terms, "Accepting"
    elif move.get("action") == "offer":
        try:
            terms, doing = terms_field(position.issues).read(move.get("terms")), "Offering"
        except InvalidMove:
            return None
    else:
        return None
    broken = position.side.broken(terms)
    if not broken:
        return None
    limits = [conditions_in_words(position.issues, {key: limit}) for key, limit in broken.items()]
    return (
        f"{doing} {terms_in_words(position.issues, terms)} breaks your limit ({listing(limits, 'and')}). "
        "A deal on these terms gives you a goal score of 0."
    )
