"""The spread of many draws, filling in as they arrive."""

from __future__ import annotations

import time
from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Footer, OptionList
from textual.widgets.option_list import Option

from playground.errors import OthermindsError
from playground.game.record import Session
from playground.pack import AnyPack
from playground.pack.blocks import Block, Flag, Paragraph
from screens.page import Page
from screens.probe.branches import open_branch
from screens.probe.comparison import Comparison
from screens.safe import safe
from screens.widgets.blocks import BlocksView
from screens.widgets.title import TitleBar
from sessions.play.probing import Draw
from sessions.play.spread import action, labelled, spread

Job = Callable[[Callable[[Draw], None]], Awaitable[object]]


class Draws(Page):
    CSS_PATH = "probe.tcss"
    AUTO_FOCUS = "OptionList"
    HELP = """
    Each draw is a fork, saved as it arrives. The game that it came from is unchanged.

    On the left is the spread of moves and of beliefs, with a letter for each model and a row for each
    draw. Where a belief was edited, both it and the original were handed to the model in the same way: if the
    moves do not differ, the stated belief is not what drives them.
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "enter",
            "open",
            "continue from it",
            key_display="enter",
            priority=True,
            tooltip="Go on from a draw",
        ),
        Binding("c", "compare", "compare", tooltip="Set this draw beside the original game"),
        Binding("escape", "dismiss", "back", tooltip="Stop drawing and go back"),
    ]

    def __init__(self, title: str, pack: AnyPack, parent: Session, viewer: str, total: int, job: Job) -> None:
        super().__init__()
        self._heading, self._pack, self._origin, self._viewer = title, pack, parent, viewer
        self._total, self._job, self._began = total, job, time.monotonic()
        self.draws: list[Draw] = []
        self._named: dict[str, Draw] = {}
        self._title, self._spread, self._said = TitleBar(), BlocksView(), BlocksView(id="said")
        self._list = OptionList(compact=True)

    def compose(self) -> ComposeResult:
        yield self._title
        with Horizontal(id="halves"):
            yield VerticalScroll(self._spread, classes="panel")
            with Vertical(classes="panel") as box:
                box.border_title = "DRAWS"
                yield self._list
                yield self._said
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._update()
        self._draw()
        self.set_interval(1, self._count)

    @work
    async def _draw(self) -> None:
        def arrived(draw: Draw) -> None:
            self.draws.append(draw)
            self._update()

        try:
            await self._job(arrived)
        except OthermindsError as error:
            self._spread.show([Flag(str(error), "bad")])

    def _count(self) -> None:
        waited = (
            [f"{time.monotonic() - self._began:.0f} s · esc stops"] if len(self.draws) < self._total else []
        )
        self._title.show(self._heading, "", [f"{len(self.draws)} of {self._total} drawn", *waited])

    def _update(self) -> None:
        self._count()
        waiting: list[Block] = [Paragraph("Waiting for the first draw…", tone="muted")]
        self._spread.show(spread(self._pack, self.draws, self._viewer) if self.draws else waiting)
        chosen, named = self._chosen, labelled(self.draws)
        self._list.set_options(
            Option(
                Content.assemble(safe(f"{label:<4}", "bold"), safe(action(d.move) if d.move else "failed")),
                label,
            )
            for label, d in named.items()
        )
        if named:
            self._list.highlighted = next((i for i, draw in enumerate(named.values()) if draw is chosen), 0)
        self._named = named

    @property
    def _chosen(self) -> Draw | None:
        option = self._list.highlighted_option
        return self._named.get(option.id or "") if option else None

    @on(OptionList.OptionHighlighted)
    def _show(self) -> None:
        if draw := self._chosen:
            said = draw.move.speech if draw.move else draw.session.header.failure or ""
            blocks = [Paragraph(said, tone="quote" if draw.move else "bad")]
            if draw.ended:
                blocks.append(Paragraph(f"It stops after move {draw.turn}: {draw.ended}", tone="muted"))
            self._said.show(blocks)

    def action_open(self) -> None:
        if draw := self._chosen:
            open_branch(self.hub, draw.session.id)

    def action_compare(self) -> None:
        if draw := self._chosen:
            self.app.push_screen(Comparison(self._pack, self._origin, draw.session, self._viewer, "beliefs"))
