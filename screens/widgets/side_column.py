"""One of two conversations that stand side by side, under its player's name and in its colour."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widget import Widget

from playground.pack.blocks import Side
from screens.safe import safe
from screens.widgets.lines import INKS
from screens.widgets.transcript import Said, Transcript
from sessions.play.side_by_side import plain_name


def side_title(side: Side, name: str) -> Content:
    return safe(f" {side} ", f"bold reverse {INKS[side]}") + safe(f" {name}", f"bold {INKS[side]}")


class SideColumn(Vertical):
    DEFAULT_CSS = """
    SideColumn { width: 1fr; border: round $text-accent; border-subtitle-color: $text-muted; }
    SideColumn.side-B { border: round $text-secondary; }
    SideColumn Message:last-child { margin-bottom: 0; }
    SideColumn.aside { border: round $border-blurred; }
    """

    def __init__(self, side: Side, *below: Widget) -> None:
        super().__init__(classes=f"side-{side}")
        self.side, self.transcript, self._below = side, Transcript(), below
        self._headed: object = None

    def compose(self) -> ComposeResult:
        yield self.transcript
        yield from self._below

    def show(self, name: str, facts: Sequence[str], said: Sequence[Said]) -> None:
        if (name, facts) != self._headed:
            self._headed = name, facts
            self.border_title = side_title(self.side, plain_name(self.side, name))
            self.border_subtitle = safe(" · ".join(filter(None, facts)))
        self.transcript.show([replace(entry, side=self.side) for entry in said])
