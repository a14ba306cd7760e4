"""A participant's game. It has no keys, menus or names beyond the game's own, so there is nothing
to switch off."""

from __future__ import annotations

import asyncio
import time
from collections import deque

from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Button, Static

from playground.errors import OthermindsError
from playground.game.fields import Values
from playground.prompting.caller import Watcher
from screens.game.move_box import MoveBox
from screens.sturdy import SturdyScreen
from screens.widgets.blocks import BlocksView
from screens.widgets.title import TitleBar
from screens.widgets.transcript import Transcript, entries
from sessions.jobs.models import Models
from sessions.play.live import LiveGame
from sessions.study.visit import Visit

_RETRY_SECONDS = 5


class Round(SturdyScreen[str]):
    """Answers with why the game could not be finished, or with nothing."""

    CSS_PATH = "../game/layout.tcss"
    AUTO_FOCUS = "Composer"

    def __init__(self, visit: Visit, live: LiveGame, models: Models, heading: str) -> None:
        super().__init__()
        self._visit, self._models, self._heading = visit, models, heading
        self.live = live
        self.box = MoveBox(live.game.pack, live.game.options.aids, self._objection, keys=False)
        self._title, self._transcript = TitleBar(), Transcript()
        self._brief, self._beliefs = BlocksView(), BlocksView()
        self._waiting, self._next = Static(id="waiting"), Button("Continue", "primary", id="next")
        self._sent: deque[float] = deque(maxlen=visit.study.design.limits.moves_per_minute)
        self._failing_since: float | None = None

    def compose(self) -> ComposeResult:
        self._waiting.display = self._next.display = False
        yield self._title
        with Horizontal(id="columns"):
            yield VerticalScroll(self._brief, id="brief", classes="panel")
            yield Vertical(self._transcript, self._waiting, self.box, self._next, id="talk")
            if self.live.session.header.exposure != "off":
                yield VerticalScroll(self._beliefs, id="beliefs", classes="panel")

    def on_mount(self) -> None:
        self._draw()
        self._play()

    def _draw(self) -> None:
        session, pack, seat, ask = self.live.session, self.live.game.pack, self.live.seat, self.live.game.ask
        view = session.view(seat)
        self._title.show(self._heading, session.header.scenario["title"], [pack.progress(view)])
        self._transcript.show(entries(view, writing=ask.seat if ask and ask.seat != seat else None))
        self._brief.show(pack.status(view, self.live.game.options.aids))
        # Not once it is finished: a pack's panel may then show the truth.
        if session.header.exposure != "off" and not session.finished:
            self._beliefs.show(pack.panel(session, seat, "beliefs"))

    @work
    async def _play(self) -> None:
        patience, moves = self._visit.study.design.limits.outage_seconds, len(self.live.session.moves)

        def moved() -> None:
            nonlocal moves
            if moves < len(self.live.session.moves):
                moves, self._failing_since = len(self.live.session.moves), None
                self._waiting.display = False
                self._visit.save()
            self._draw()

        while True:
            try:
                # Nothing is shown of a reply until it is whole: its pace would tell a model from a person.
                await self.live.play(self._models, self.box, Watcher(lambda partial: None), moved)
                break
            except OthermindsError as error:
                self._failing_since = self._failing_since or time.monotonic()
                if time.monotonic() - self._failing_since >= patience:
                    self.dismiss(str(error))
                    return
                self._waiting.update("Please wait. This is taking longer than usual, and nothing is lost.")
                self._waiting.display = True
                await asyncio.sleep(min(_RETRY_SECONDS, patience))
        self._waiting.update("This round is over, and your answers are saved.")
        self.box.display, self._waiting.display, self._next.display = False, True, True
        self._next.focus()

    def _objection(self, values: Values) -> str:
        limits = self._visit.study.design.limits
        longest = max((len(value) for value in values.values() if isinstance(value, str)), default=0)
        if longest > limits.message_length:
            return f"That is {longest:,} characters. Please shorten it to {limits.message_length:,}."
        if len(self._sent) == self._sent.maxlen and time.monotonic() - self._sent[0] < 60:
            return "You are sending very quickly. Please wait a moment, and send it again."
        self._sent.append(time.monotonic())
        return ""

    @on(Button.Pressed, "#next")
    def _go_on(self) -> None:
        self.dismiss("")
