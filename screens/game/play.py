"""The play screen."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.worker import Worker, WorkerError

from playground.errors import OthermindsError
from playground.game.fields import Values
from playground.game.record import Note
from playground.models import pending_download
from playground.models.base import ModelError
from playground.prompting.caller import Watcher
from playground.text import one_line
from screens.game import commands
from screens.game.actions import actions
from screens.game.activity import Activity
from screens.game.layout import GameScreen
from screens.game.move_box import MoveBox
from screens.game.notice import Notice
from screens.widgets.composer import Composer
from screens.widgets.download import DownloadScreen
from screens.widgets.form_dialog import FormDialog
from screens.widgets.picker import ModelPicker
from screens.widgets.title import player_label
from sessions.jobs.variants import remembered
from sessions.play.foresight import read_ahead
from sessions.play.live import LiveGame
from sessions.store.home import Home
from sessions.store.unsent import keep_unsent, unsent

_LAST_WORDS_SECONDS = 2.5


class PlayScreen(GameScreen):
    AUTO_FOCUS = "Composer"
    HELP = (
        "Read your brief, then talk. Enter sends, and Ctrl+J adds a line. Tab reaches the side panels, "
        "which the arrow keys scroll. Every move is saved at once."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+o", "form", "offer", tooltip="Open the offer form"),
        Binding("ctrl+g", "mark", "mark", show=False, tooltip="Say privately what your last line meant"),
        Binding("escape", "stop", "stop", tooltip="Stop the model's reply"),
        Binding("f8", "retry", "retry", show=False, tooltip="Ask the model again after a fault"),
        Binding("f3", "change_model", "change model", show=False, tooltip="Go on against another opponent"),
    ]

    def __init__(self, live: LiveGame) -> None:
        super().__init__(live.game.pack, live.file, live.seat, live.session.header.exposure)
        self.live = live
        self.box = MoveBox(self.pack, self.aids)
        self.notice: Notice | None = None
        self._activity = Activity()
        self._partial: Values = {}
        self._reasoning = self._loading = self._retrying = ""
        self._warm, self._reading_ahead = False, 0
        self._playing: Worker[None] | None = None
        self._turned = False
        self._adjustments_told: set[str] = set()

    @property
    def help_text(self) -> str:
        return f"{self.HELP}\n\n{self.pack.howto}"

    def compose_controls(self) -> ComposeResult:
        yield self._activity
        yield self.box

    def on_mount(self) -> None:
        if self.live.draft and (ask := self.live.game.ask):
            self.box.composer.insert(commands.typed(ask, self.live.draft))
        elif left := unsent(self._home, self.session.id):
            self.box.composer.insert(left)
        self.update_view()
        self.call_later(self.action_retry)

    def on_unmount(self) -> None:
        keep_unsent(self._home, self.session.id, "" if self.session.finished else self.box.composer.text)

    @property
    def _home(self) -> Home:
        return self.hub.store.home

    @property
    def writing(self) -> str | None:
        """The seat whose model is writing just now."""
        ask = self.live.game.ask
        busy = ask and not self.notice and self.session.header.cast[ask.seat].kind == "model"
        return ask.seat if ask and busy else None

    def update_view(self) -> None:
        draft = self.live.game.preview(self._partial) if self._partial else None
        self.draw(self.session, draft, self.writing)
        self._update_activity()

    def _update_activity(self) -> None:
        self._activity.show(self._doing(), self._reasoning if self.level == "xray" and self.writing else "")

    def _doing(self) -> str:
        """What the model is busy with, if anything."""
        ask, opponent = self.live.game.ask, self.live.opponent
        if self._loading or self._retrying:
            return one_line(self._loading or self._retrying)
        if not (ask and self.writing):
            return f"{player_label(opponent)} is reading ahead" if opponent and self._reading_ahead else ""
        name = player_label(self.session.header.cast[ask.seat])
        if any(field.audience and field.name in self._partial for field in ask.fields):
            return f"{name} is writing"
        return f"{name} is thinking" if self._partial or self._reasoning else f"{name} is reading"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        playing = not self.session.finished
        able = {
            "form": self.box.form_action is not None,
            "mark": action == "mark" and playing and self._can_mark(),
            "stop": self.writing is not None,
            "retry": playing and self.notice is not None,
            "change_model": playing and self.live.opponent is not None,
        }
        return able[action] if action in able else super().check_action(action, parameters)

    def _can_mark(self) -> bool:
        has_moved = any(move.seat == self.seat for move in self.session.moves)
        return has_moved and bool(self.pack.mark(self.session.view(self.seat))[0])

    def commands(self) -> Iterator[SystemCommand]:
        for option in actions(self.box.ask) if self.box.ask else []:
            if option != self.box.form_action:
                yield SystemCommand(option.title, commands.command(option), partial(self.box.choose, option))
        yield from super().commands()

    async def _play(self) -> None:
        try:
            await self._ready_opponent()
            watcher = Watcher(self._on_partial, self._on_retry, self._on_reasoning)
            await self.live.play(self.hub.models, self.box, watcher, self._on_move)
        except OthermindsError as error:
            title = "No reply" if isinstance(error, ModelError) else "The game cannot go on"
            await self._pause(title, str(error), fault=True)
        else:
            await self._finish()

    async def _ready_opponent(self) -> None:
        self._warm = False
        header = self.session.header
        if self.session.finished:
            return
        if header.foreign and any(held.kind == "model" for held in header.cast.values()):
            chosen = await self.app.push_screen_wait(ModelPicker(self.hub.settings.model))
            if not chosen:
                return
            self._seat_picked(chosen)
        opponent = self.live.opponent
        if opponent is None or opponent.kind != "model":
            return
        if pending_download(opponent.name):
            ready = await self.app.push_screen_wait(DownloadScreen(opponent.name))
            if ready is None:
                raise ModelError(
                    "setup", f"{opponent.name} is not downloaded. Retry, or choose another model."
                )
            self.live.change_opponent(ready, home=self._home)
        self._warm_up()

    @work(group="warm-up", exclusive=True)
    async def _warm_up(self) -> None:
        """Load the model while the person reads their brief. A fault will show when it is first asked."""
        opponent, seat = self.live.opponent, self.live.opponent_seat
        assert opponent and seat
        self._on_loading(f"Loading {player_label(opponent)}")
        try:
            await self.hub.models.release(keep=tuple(held.name for held in self.session.header.cast.values()))
            with contextlib.suppress(OthermindsError):
                caller = self.hub.models.seated(self.session.header, seat)
                caller.prompts.warm_up()
                await caller.model.start(self._on_loading)
        finally:
            self._loading = ""
        self._warm = True
        self._update_activity()
        self._read_ahead()

    @work(group="read-ahead")
    async def _read_ahead(self) -> None:
        ask, seat = self.live.game.ask, self.live.opponent_seat
        if not (ask and ask.seat == self.seat and seat and self.session.header.cast[seat].kind == "model"):
            return
        self._reading_ahead += 1
        try:
            await read_ahead(
                self.live.game, self.hub.models.seated(self.session.header, seat), self._update_activity
            )
        finally:
            self._reading_ahead -= 1
        self._update_activity()

    def _on_loading(self, status: str) -> None:
        self._loading = status
        self._update_activity()

    def _on_retry(self, status: str) -> None:
        self._retrying = status
        self._update_activity()

    def _on_reasoning(self, reasoning: str) -> None:
        self._reasoning, self._retrying = reasoning, ""
        self._update_activity()

    def _on_partial(self, values: Values) -> None:
        self._partial, self._retrying = values, ""
        self.update_view()

    def _forget_reply(self) -> None:
        self._partial, self._reasoning, self._retrying = {}, "", ""
        self._activity.restart_clock()

    def _on_move(self) -> None:
        self._forget_reply()
        self._tell_adjustments()
        if self.questioner:
            self.questioner.go_on()
        if self._warm:
            self._read_ahead()
        if not self._turned and self.level != "off" and any(m.seat == self.seat for m in self.session.moves):
            self._turned = True  # the brief has been read: on a narrow screen, bring the beliefs forward
            self.action_side("beliefs")
        self.update_view()
        self.refresh_bindings()

    def _tell_adjustments(self) -> None:
        """Each once, such as that the server ignores a parameter."""
        for call in self.session.calls[-1:]:
            for sentence in call.adjustments:
                if sentence not in self._adjustments_told:
                    self._adjustments_told.add(sentence)
                    self.hub.tell(sentence, "warning")

    async def _show(self, notice: Notice | None) -> None:
        earlier, self.notice = self.notice, notice
        self._forget_reply()
        if earlier:
            await earlier.remove()
        if notice:
            await self.query_one("#talk").mount(notice, before=self.box)
        self.update_view()
        self.refresh_bindings()

    async def _pause(self, title: str, text: str, fault: bool = False) -> None:
        self.box.hint("")
        await self._show(
            Notice(title, text, {"Retry (enter)": "retry", "Change model (f3)": "change_model"}, fault)
        )
        if not self.box.composer.display:
            self.query("#notice Button").first().focus()

    async def _finish(self) -> None:
        self.box.display = False
        await self._show(Notice("Game over", "", {"Score card (enter)": "card(True)", "Home (^l)": "leave"}))
        self.query("#notice Button").first().focus()
        if self.session.moves and self.session.moves[-1].seat != self.seat:
            await asyncio.sleep(_LAST_WORDS_SECONDS)
        self.action_card(rate=True)

    async def _halt(self) -> None:
        if playing := self._playing:
            self._playing = None
            playing.cancel()
            with contextlib.suppress(WorkerError):
                await playing.wait()

    @on(Composer.Sent)
    async def _sent_out_of_turn(self) -> None:
        if self.notice:
            await self.action_retry()
        else:
            self.box.hint("Wait for the reply, or press Esc to stop it. Your text is kept.")

    def action_card(self, rate: bool = False) -> None:
        if self._playing:
            self._playing.cancel()
        super().action_card(rate)

    def action_form(self) -> None:
        if option := self.box.form_action:
            self.box.choose(option)

    def action_mark(self) -> None:
        fields, start = self.pack.mark(self.session.view(self.seat))
        turn = max(n for n, move in enumerate(self.session.moves, 1) if move.seat == self.seat)

        def marked(values: Values | None) -> None:
            if values:
                self.add_note(Note(author=self.session.header.cast[self.seat].name, turn=turn, values=values))

        self.app.push_screen(FormDialog(f"Mark your line at turn {turn}", fields, start), marked)

    async def action_retry(self) -> None:
        await self._halt()
        await self._show(None)
        self._playing = self.run_worker(self._play(), group="game")

    async def action_stop(self) -> None:
        await self._halt()
        await self._pause("Stopped", "The unfinished reply was dropped.")

    def action_change_model(self) -> None:
        opponent = self.live.opponent
        picker = ModelPicker(opponent.name, params=opponent.params) if opponent else ModelPicker()
        self.app.push_screen(picker, self._change_model)

    def _seat_picked(self, spec: str) -> None:
        self.live.change_opponent(spec, remembered(self.hub.settings, spec).read(), self._home)

    async def _change_model(self, spec: str | None) -> None:
        if spec and not self.session.finished:
            await self._halt()
            try:
                self._seat_picked(spec)
            except OthermindsError as error:
                await self._pause("The game cannot go on", str(error), fault=True)
                return
            self.hub.settings.remember(self._home, model=spec)
            await self.action_retry()
