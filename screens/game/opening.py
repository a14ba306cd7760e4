"""The first frame of `otherminds play`, which is up while the scenario and the play screen load."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.widgets import Static

from playground.errors import OthermindsError
from playground.text import one_line
from screens.page import Page
from screens.safe import safe

if TYPE_CHECKING:
    from sessions.play.duel import LiveDuel
    from sessions.play.live import LiveGame


class OpeningScreen(Page):
    """Keys that are typed meanwhile go to the game. If it cannot start, the app ends with the reason."""

    def __init__(self, name: str, start: Callable[[], LiveGame | LiveDuel]) -> None:
        super().__init__()
        self._scenario, self._start = name, start

    def compose(self) -> ComposeResult:
        yield Static(safe(f" Opening {one_line(self._scenario)}…", "bold"))

    def on_mount(self) -> None:
        self.hub.hold_keys()
        self.after_first_frame(self._open)

    def _open(self) -> None:
        try:
            self.hub.play(self._start())
        except OthermindsError as error:
            self.hub.fail(error)
        finally:
            self.hub.release_keys()
