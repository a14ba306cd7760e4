"""A game as one page that steps through its moves. It loads nothing, and runs only its own script."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from playground.game.protocol import Seen
from playground.pack.blocks import Block, Flag, Heading, Paragraph, Table
from screens.game.score_table import figure, score_rows
from screens.web.html import draw_blocks, render
from sessions.play.playback import as_of, caption
from sessions.reports.transcripts import ratings_table

if TYPE_CHECKING:
    from screens.replay.show import Show


class Line(NamedTuple):
    turn: int
    """The move with which it appears."""
    seen: Seen
    speaker: str = ""


class Step(NamedTuple):
    note: str
    veiled: Markup
    revealed: Markup


def replay_page(show: Show, truths: bool = False) -> str:
    """With `truths`, the page opens with them revealed."""
    script = render("replay.js")
    return str(
        render(
            "replay.html",
            show=show,
            watched=show.session.names[show.seat],
            lines=list(_lines(show)),
            steps=[_step(show, at) for at in range(show.length + 1)],
            outcome=[draw_blocks(section) for section in _sections(_outcome(show))],
            scores=draw_blocks(_scores(show) if show.session.finished else []),
            truths=truths,
            script=script,
            digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def _lines(show: Show) -> Iterator[Line]:
    """The conversation as the watched seat saw it, with a line too for each move that showed it nothing."""
    session, turn = show.session, 0
    names = {**session.names, **session.view(show.seat).names}
    if not any(seen.kind == "scene" for seen in as_of(session, 0).view(show.seat).events):
        yield Line(0, Seen("scene", text=session.header.scenario["setting"]))
    for event in session.events:
        seen = event.seen_by(show.seat)
        if event.kind == "move":
            turn += 1
            if not seen or not (seen.text or seen.caption):
                seen = Seen("move", event.seat, caption="moves in private")
            yield Line(turn, seen, names[event.seat or ""])
        elif event.kind == "scene" and seen and seen.text:
            if event.audience == [show.seat] and len(names) > 1:  # it may call that seat "you"
                told = f"Told to {names[show.seat]}"
                seen = replace(seen, title=f"{told}: “{seen.title}”" if seen.title else told)
            yield Line(turn, seen)


def _step(show: Show, at: int) -> Step:
    then = as_of(show.session, at)
    veiled, revealed = (show.pack.onlooker_panel(then, show.seat, truths) for truths in (False, True))
    return Step(caption(show.session, at), draw_blocks(veiled), draw_blocks(revealed))


def _outcome(show: Show) -> list[Block]:
    if show.session.finished:
        return show.pack.onlooker_card(show.session)
    failed = show.session.header.status == "failed"
    return [Flag(show.unfinished, "bad" if failed else "warn"), Paragraph("It has no scores.", tone="muted")]


def _sections(blocks: list[Block]) -> list[list[Block]]:
    sections: list[list[Block]] = []
    for block in blocks:
        if isinstance(block, Heading) or not sections:
            sections.append([])
        sections[-1].append(block)
    return sections


def _scores(show: Show) -> list[Block]:
    names = show.session.names
    seats, rows = score_rows(show.pack, show.session, show.seat, names)
    cells = tuple((f"{row.metric.name}\n{row.note}", *map(figure, row.cells)) for row in rows)
    return [
        Heading("Scores"),
        Table(("Metric", *(names[seat] for seat in seats)), cells),
        *ratings_table(show.session, names),
        Paragraph(show.pack.caveat, tone="muted"),
    ]
