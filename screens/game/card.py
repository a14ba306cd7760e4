"""The score card."""

from __future__ import annotations

from itertools import zip_longest
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.widgets import Footer

from playground.errors import OthermindsError
from playground.game.fields import Values
from playground.game.record import Actor
from playground.models import pending_download
from playground.pack import AnyPack
from playground.pack.blocks import Block, Heading, Paragraph
from playground.scoring import rate, unrated
from screens.game.score_table import ScoreTable
from screens.page import NARROW, Page
from screens.safe import safe
from screens.widgets.blocks import BlocksView
from screens.widgets.download import DownloadScreen
from screens.widgets.picker import ModelPicker
from screens.widgets.title import TitleBar, player_label, usage
from sessions.jobs.variants import remembered
from sessions.play.quiz import following, may_follow
from sessions.store import GameFile
from sessions.store.exposure import reveal


class CardScreen(Page):
    CSS_PATH = "card.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (NARROW, "-wide")]  # noqa: RUF012
    AUTO_FOCUS = "#card"
    HELP = """
    How the game came out, with both sides' secrets revealed. Scroll down for the scores and the briefs.

    Most scores are worked out from the moves alone. Rated ones need a judge model, which reads the
    conversation and adds its rating to the saved game. A missing score is never counted as 0.
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "next", "next", tooltip="Play the next one that you have not met"),
        Binding("r", "rate", "rate", tooltip="Have the judge rate this game now"),
        Binding("j", "choose_judge", "other judge", tooltip="Choose a judge, and rate this game with it"),
        Binding("escape", "back", "transcript", tooltip="Back to the conversation"),
        Binding("h,ctrl+l", "leave", "home", tooltip="Go to the library; the game is saved"),
    ]

    def __init__(self, pack: AnyPack, file: GameFile, seat: str, rate_now: bool = False) -> None:
        super().__init__()
        self.pack, self.file, self._rate_now = pack, file, rate_now
        self._title, self._scores = TitleBar(), ScoreTable(pack, file.session, seat)
        header = file.session.header
        self._judge = "" if header.foreign else header.judge or ""
        self._judge_params: Values | None = header.judge_params if self._judge else None
        """None for those that were typed in the picker."""

    def compose(self) -> ComposeResult:
        boxes = [_box(title, blocks) for title, blocks in _sections(self.pack.card(self.file.session))]
        pairs = zip_longest(boxes[1::2], boxes[2::2])
        rows = [Container(*(box for box in pair if box), classes="pair") for pair in pairs]
        self._scores.add_class("panel").border_title = "SCORES"
        caveat = BlocksView([Paragraph(self.pack.caveat, tone="muted")], id="caveat")
        yield self._title
        yield VerticalScroll(*boxes[:1], *rows[:1], self._scores, *rows[1:], caveat, id="card")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        reveal(self.hub.store, self.hub.settings.player, self.file.session, "xray")
        self._update()
        if self._rate_now and self._judge:
            self._rate(self._judge)

    def _update(self, status: str = "") -> None:
        session = self.file.session
        facts = [status] if status else [*usage(session), f"saved as {session.id}"]
        self._title.show("Score card", session.header.scenario["title"], facts)
        self._scores.redraw()

    def action_rate(self) -> None:
        if judge := self._judge or self.hub.settings.judge:
            self._rate(judge)
            self._scores.scroll_visible(animate=False)
        else:
            self.action_choose_judge()

    def action_choose_judge(self) -> None:
        def chosen(spec: str | None) -> None:
            if spec:
                self._judge, self._judge_params = spec, None
                self.hub.settings.remember(self.hub.store.home, judge=spec)
                self.action_rate()

        self.app.push_screen(
            ModelPicker(self._judge or self.hub.settings.judge, True, self._judge_params), chosen
        )

    @work(exclusive=True)
    async def _rate(self, spec: str) -> None:
        session = self.file.session
        try:
            if pending_download(spec):
                ready = await self.app.push_screen_wait(DownloadScreen(spec))
                if ready is None:
                    return
                spec = ready
            params = self._judge_params
            if params is None:
                params = remembered(self.hub.settings, spec, judge=True).read().params or {}
            rater = Actor(kind="model", name=spec, params=params)
            name = player_label(rater)
            if not unrated(self.pack, session, rater.signature):
                self.hub.tell(f"{name} has nothing left to rate here. Press j for another judge.")
                return

            def saved() -> None:
                self.file.save()
                self._update(f"{name} is rating…")

            saved()
            await rate(self.pack, session, self.hub.models.caller(spec, params), saved)
        except OthermindsError as error:
            self.hub.tell(f"The judge gave no rating. {error}", "error")
        self._update()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "next":
            return self.pack.quiz and may_follow(self.file.session, self.hub.settings.player)
        if action in ("rate", "choose_judge") and self.pack.quiz:
            return bool(self.pack.rubrics(self.file.session))
        return super().check_action(action, parameters)

    def action_next(self) -> None:
        try:
            if live := following(self.hub.store, self.pack, self.file.session):
                self.hub.play(live)
            else:
                self.hub.tell("You have met them all. The library's results show how you did.")
        except OthermindsError as error:
            self.hub.tell(str(error), "error")

    def action_back(self) -> None:
        self.dismiss()

    def action_leave(self) -> None:
        self.hub.go_home()


def _sections(blocks: list[Block]) -> list[tuple[str, list[Block]]]:
    sections: list[tuple[str, list[Block]]] = []
    for block in blocks:
        if isinstance(block, Heading):
            sections.append((block.text, []))
        elif sections:
            sections[-1][1].append(block)
        else:
            sections.append(("", [block]))
    return sections


def _box(title: str, blocks: list[Block]) -> Container:
    box = Container(BlocksView(blocks), classes="panel section")
    box.border_title = safe(title.upper())
    return box
