"""Two branches of one game, as display blocks."""

from __future__ import annotations

from itertools import zip_longest

from playground.game.record import Session
from playground.game.transcript import spoken
from playground.metrics import Score
from playground.pack import AnyPack
from playground.pack.blocks import Block, Heading, Paragraph, Table
from playground.scoring import score
from sessions.play.forks import parting


def branch_name(session: Session) -> str:
    parent = session.header.parent
    return f"{parent.why if parent else 'original'} ({session.id[:6]})"


def lines_of(session: Session, viewer: str, start: int = 1) -> list[str]:
    """The moves from `start` on, as `viewer` saw them."""
    view = session.view(viewer)
    seen = ((turn, move.seen_by(viewer)) for turn, move in enumerate(session.moves[start - 1 :], start))
    return [
        f"{turn}. {spoken(view.name(e.seat), e.text, e.caption)}"
        for turn, e in seen
        if e and (e.text or e.caption)
    ]


def compare(
    pack: AnyPack, one: Session, other: Session, viewer: str, scored: bool
) -> tuple[list[Block], list[Block]]:
    """The replies of two branches from where they part, and their scores."""
    turn, heads = parting(one, other), (branch_name(one), branch_name(other))
    shared = lines_of(one, viewer)[: turn - 1][-1:]
    replies = tuple(zip_longest(lines_of(one, viewer, turn), lines_of(other, viewer, turn), fillvalue=""))
    top: list[Block] = [
        Heading(f"They part at move {turn}"),
        *(Paragraph(line, tone="muted") for line in shared),
    ]
    top.append(Table(heads, replies))
    if not scored:
        return top, []
    sides = [{(s.seat, s.metric, s.rater): s for s in score(pack, session)} for session in (one, other)]
    rows = tuple(
        (" · ".join(filter(None, key)), *(_figure(side.get(key)) for side in sides))
        for key in dict.fromkeys([*sides[0], *sides[1]])
        if any(key in side and side[key].value is not None for side in sides)
    )
    return top, [
        Heading("Scores"),
        Table(("", *heads), rows) if rows else Paragraph("Neither game is finished."),
    ]


def _figure(found: Score | None) -> str:
    return "–" if found is None or found.value is None else f"{round(found.value, 3):g}"
