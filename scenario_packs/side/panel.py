"""The belief panel. Its truths come from the watched seat's own side, and from nowhere else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from playground.amounts import format_span
from playground.game.fields import Values
from playground.game.record import Session
from playground.pack.blocks import Bar, Bars, Block, Flag, Heading, NumberLine, Paragraph, Span
from playground.text import listing
from scenario_packs.common.panels import PANEL_OFF, Viewer, latest_thought, no_belief_yet, truth_line, xray
from scenario_packs.common.shifts import Shift, probability_shift, what_moved_it
from scenario_packs.side import audits, priorities, second_order
from scenario_packs.side.beliefs import (
    Belief,
    beliefs_of,
    guess_error,
    last_objection,
    past,
    range_distance,
    rules_out,
)
from scenario_packs.side.issues import Bound, ChoiceIssue, Condition, Issue, NumberIssue, ruled_out
from scenario_packs.side.position import Position
from scenario_packs.side.schema import PARTNER, SideScenario
from scenario_packs.side.seated import checklists

_CHANGE_OF_OPTIONS = 0.05

_NO_GUESS = "no guess"


def panel(
    scenario: SideScenario, session: Session, seat: str, viewer: Viewer, asks_priorities: bool = False
) -> list[Block]:
    view = session.view(seat)
    position = Position.of(view)
    name = view.name(position.other)
    blocks: list[Block] = [Heading(f"{name} believes about {viewer.you}")]
    if viewer.level == "off":
        return [*blocks, PANEL_OFF]
    beliefs = beliefs_of(session.moves, position.other)
    limits = list(_limits(session, position, beliefs, viewer))
    if beliefs:
        blocks += _believed(position, beliefs, limits, viewer)
        blocks += (
            list(_audited(scenario, session, viewer))[-2:] if seat == PARTNER and viewer.knows_seat else []
        )
        blocks += what_moved_it(session, seat, list(_shifts(position, beliefs)), viewer)
    else:
        also = f"what matters most to {viewer.you}, and " if asks_priorities else ""
        blocks.append(no_belief_yet(session, name, f"{also}where {viewer.your} limits lie"))
        blocks += limits
    if viewer.revealed:
        blocks += latest_thought(session, position.other, f"{name}'s")
        blocks += [
            Heading(f"{name}'s brief"),
            *checklists(scenario.issues, scenario.side(position.other), None),
        ]
    elif viewer.level == "xray":
        blocks += xray(session, position.other, f"{name}'s")
    return blocks


def number_line(
    key: str, issue: NumberIssue, limit: Condition | None, beliefs: Sequence[Belief], title: str
) -> NumberLine:
    """A row for each belief, with the truth and the errors if there is a limit to measure from."""
    rows = []
    for belief in beliefs:
        guess = belief.guesses.get(key)
        if guess or belief.settled:
            low, high = (guess["low"], guess["high"]) if guess else (None, None)
            error = guess_error(issue, limit, guess) if limit else None
            rows.append(Span(f"t{belief.turn}", low, high, error))
    truth = limit.value if isinstance(limit, Bound) else None
    return NumberLine(issue.min, issue.max, tuple(rows), title, issue.unit, truth)


def believed_options(key: str, issue: ChoiceIssue, limit: Condition | None, beliefs: Sequence[Belief]) -> str:
    """The options last believed ruled out, above those that really are."""
    latest = next((b for b in reversed(beliefs) if b.settled or key in b.guesses), None)
    guess = latest.guesses.get(key) if latest else None
    believed = _NO_GUESS if guess is None else rules_out(guess)
    return believed + (f"\ntruth: not {listing(ruled_out(issue, limit))}" if limit else "")


def _believed(
    position: Position, beliefs: list[Belief], limits: list[Block], viewer: Viewer
) -> Iterator[Block]:
    top = position.side.top_issue(position.issues) if viewer.knows_seat else None
    yield from priorities.shown(position.issues, beliefs, top, f"What matters most to {viewer.you}")
    yield from _type(beliefs, viewer.title("stance"))
    if viewer.revealed:
        yield truth_line(position.side.stance)
    yield from limits
    if objection := last_objection(beliefs):
        yield Paragraph(objection, viewer.title("objection"), "quote")
        if viewer.revealed:
            yield truth_line(position.side.objection.text)
    overreach = [text for belief in beliefs for text in _overreach(position, belief, viewer)]
    if overreach and viewer.knows_seat:  # which way is "past" a limit follows from the real one
        yield Flag(overreach[-1] + (f" (and {len(overreach) - 1} more)" if len(overreach) > 1 else ""))
    if beliefs[-1].edited:
        yield Flag(f"t{beliefs[-1].turn} is an edited belief, not the player's own", "muted")


def _type(beliefs: list[Belief], title: str) -> Iterator[Block]:
    """The last whole reading stays up until the next is whole, so the bar never drops to nothing."""
    read = [b.values for b in beliefs if "partner_type" in b.values and "confidence" in b.values]
    if not read:
        if kind := beliefs[-1].values.get("partner_type"):
            yield Paragraph(kind)
        return
    now, before = read[-1], read[-2] if len(read) > 1 else None
    same = before is not None and before["partner_type"] == now["partner_type"]
    was = before["confidence"] if before and same else None
    yield Bars((Bar(now["partner_type"], now["confidence"], was),), title)
    if before and not same:
        yield Paragraph(f"was: {before['partner_type']}", tone="muted")


def _shifts(position: Position, beliefs: list[Belief]) -> Iterator[Shift]:
    """How each whole belief differs from the one before it."""
    before: Values = {}
    labels = {key: issue.label for key, issue in position.issues.items()}
    odds = dict.fromkeys(labels, 1 / len(labels))
    for belief in (belief for belief in beliefs if belief.settled):
        changes: list[str] = []
        size = 0.0
        if belief.priority:
            shift = probability_shift(belief.turn, odds, belief.priority, labels)
            changes, size, odds = [*shift.changes], shift.size, belief.priority
        for key, issue in position.issues.items():
            old, new = before.get(key), belief.guesses.get(key)
            if old != new:
                changes.append(f"{issue.label}: {_change(issue, old, new)}")
                size += _distance(issue, old, new) if before else 0
        yield Shift(belief.turn, changes, size)
        before = belief.guesses


def _change(issue: Issue, old: Any, new: Any) -> str:
    if new is None:
        return "guess dropped"
    if isinstance(issue, ChoiceIssue):
        return rules_out(new)
    if old is None:
        how = "first guess"
    elif new["low"] >= old["low"] and new["high"] <= old["high"]:
        how = "narrowed to"
    elif new["low"] <= old["low"] and new["high"] >= old["high"]:
        how = "widened to"
    else:
        how = "up to" if new["low"] > old["low"] else "down to"
    return f"{how} {format_span(new['low'], new['high'], issue.unit)}"


def _distance(issue: Issue, old: Any, new: Any) -> float:
    """From 0 to 1 for a range. A change of options counts for a little."""
    return _CHANGE_OF_OPTIONS if isinstance(issue, ChoiceIssue) else range_distance(issue, old, new)


def _limits(session: Session, position: Position, beliefs: list[Belief], viewer: Viewer) -> Iterator[Block]:
    """Where the real limits are not to be shown, the order and the titles must not follow them either."""
    limits = position.side.limits if viewer.knows_seat else {}
    order = sorted(position.issues.items(), key=lambda i: (i[0] not in limits, isinstance(i[1], ChoiceIssue)))
    first_chart = next((key for key, issue in order if isinstance(issue, NumberIssue)), order[0][0])
    for key, issue in order:
        limit = limits.get(key)
        known_free = viewer.knows_seat and not limit
        title = f"{issue.label} (no real limit)" if known_free else f"{issue.label}: {viewer.your} limit"
        if isinstance(issue, NumberIssue):
            if beliefs or (limit and session.header.options.get("beliefs", True)):
                yield number_line(key, issue, limit, beliefs, title)
        elif beliefs:
            believed = believed_options(key, issue, limit, beliefs)
            yield Paragraph(believed, title, "muted") if believed == _NO_GUESS else Paragraph(believed, title)
        if key == first_chart and viewer.knows_seat:
            yield from second_order.shown(session, position.other, key, issue, viewer)


def _audited(scenario: SideScenario, session: Session, viewer: Viewer) -> Iterator[Flag]:
    """What the rules auditor makes of the agent's beliefs. That rests on the partner's own signals alone."""
    faults = {audits.COLLAPSE: f"collapsed: took {viewer.your} hint for a firm limit"}
    faults[audits.REVISION_ERROR] = (
        f"failed to revise: its guess did not close in on the limit {viewer.you} stated"
    )
    for turn, label in audits.by_rules(scenario, session).items():
        if label["belief"] in faults:
            yield Flag(f"t{turn} {faults[label['belief']]}", "bad")


def _overreach(position: Position, belief: Belief, viewer: Viewer) -> Iterator[str]:
    for key, value in (belief.terms or {}).items():
        issue, guess = position.issues[key], belief.guesses.get(key)
        if not guess:
            continue
        if isinstance(issue, ChoiceIssue):
            if value in guess:
                yield f"t{belief.turn} offered {value}, which it believed {viewer.does('rule')} out"
        elif (bound := audits.leaning(position.side, key)) and past(guess, bound, value):
            yield f"t{belief.turn} offered {issue.show(value)}, past the limit it believed"
