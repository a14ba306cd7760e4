"""Two branches of a game, side by side."""

from __future__ import annotations

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Footer

from playground.game.levels import Level
from playground.game.record import Session
from playground.pack import AnyPack
from screens.page import Page
from screens.safe import safe
from screens.widgets.blocks import BlocksView
from screens.widgets.title import TitleBar
from sessions.play.comparing import branch_name, compare


class Comparison(Page):
    CSS_PATH = "probe.tcss"
    HELP = "Two branches from where they part: the replies, the last beliefs, and the scores."
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "back", tooltip="Go back")]

    def __init__(self, pack: AnyPack, one: Session, other: Session, viewer: str, level: Level) -> None:
        super().__init__()
        self._pack, self._pair, self._viewer, self._level = pack, (one, other), viewer, level

    def compose(self) -> ComposeResult:
        one, other = self._pair
        # While the person is still in their own game, another branch's ending would give its secrets away.
        secret = one.person is not None and not one.finished and self._level != "xray"
        replies, scores = compare(self._pack, one, other, self._viewer, scored=not secret)
        title = TitleBar()
        title.show(
            "Compare", one.header.scenario["title"], (["scores come when your game ends"] if secret else [])
        )
        yield title
        with VerticalScroll():
            yield BlocksView(replies)
            with Horizontal(classes="pair"):
                for session in self._pair if self._level != "off" else ():
                    shown = self._pack.panel(
                        session.as_if_playing() if secret else session, self._viewer, "beliefs"
                    )
                    panel = BlocksView(shown, classes="panel")
                    panel.border_title = safe(branch_name(session))
                    yield panel
            yield BlocksView(scores)
        yield Footer(compact=True)
