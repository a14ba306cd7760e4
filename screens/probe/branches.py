"""A game's tree of branches."""

from __future__ import annotations

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Footer, OptionList
from textual.widgets.option_list import Option

from playground.errors import OthermindsError
from playground.game.levels import Level
from playground.game.record import Session
from playground.pack import AnyPack
from screens.hub import Hub
from screens.page import Page
from screens.probe.comparison import Comparison
from screens.safe import safe
from screens.widgets.title import TitleBar, player_label
from sessions.play.forks import family
from sessions.play.live import LiveGame


def open_branch(app: Hub, game_id: str) -> None:
    """Go on with a branch, or read it if it is over or belongs to a run."""
    try:
        session = app.store.load(game_id)
        if session.finished or not (session.person or session.header.parent):
            app.read(game_id)
        else:
            app.play(LiveGame.resume(app.store, game_id))
    except OthermindsError as error:
        app.tell(str(error), "error")


class Branches(Page):
    CSS_PATH = "probe.tcss"
    HELP = "Every branch of this game. The one you came from is marked ●, and c sets another beside it."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "enter", "open", "open", key_display="enter", priority=True, tooltip="Go on with it, or read it"
        ),
        Binding("c", "compare", "compare with ●", tooltip="Set this branch beside the one you came from"),
        Binding("escape", "dismiss", "back", tooltip="Go back"),
    ]

    def __init__(self, pack: AnyPack, session: Session, viewer: str, level: Level) -> None:
        super().__init__()
        self._pack, self._session, self._viewer, self._level = pack, session, viewer, level
        self._list = OptionList(compact=True, classes="panel")

    def compose(self) -> ComposeResult:
        title, tree = TitleBar(), family(self.hub.store, self._session.id)
        title.show("Branches", self._session.header.scenario["title"], [f"{len(tree)} in all"])
        for place, (depth, game) in enumerate(tree):
            header = self.hub.store.load(game.id).header
            later = [below for below, _ in tree[place + 1 :]]
            # A line goes on down at each depth that has another branch to come.
            goes_on = [next((d for d in later if d <= level), 0) == level for level in range(1, depth + 1)]
            stem = "".join("│  " if more else "   " for more in goes_on[:-1])
            stem += ("├─ " if goes_on[-1] else "└─ ") if depth else ""
            how = f"{header.parent.why} at move {header.parent.turn}" if header.parent else "the original"
            players = ", ".join(
                dict.fromkeys(player_label(a) for a in header.cast.values() if a.kind != "person")
            )
            mark = "● " if game.id == self._session.id else ""
            facts = safe(f"  {game.id} · {game.moves} moves · {game.status} · {players}")
            self._list.add_option(Option(Content.assemble(stem, safe(mark + how, "bold"), facts), game.id))
            if mark:
                self._list.highlighted = place
        yield from (title, self._list, Footer(compact=True))

    def action_open(self) -> None:
        option = self._list.highlighted_option
        if option and option.id == self._session.id:
            self.dismiss()
        elif option and option.id:
            open_branch(self.hub, option.id)

    def action_compare(self) -> None:
        option = self._list.highlighted_option
        if not option or not option.id or option.id == self._session.id:
            self.hub.tell("Move to another branch first. Ctrl+R in a game makes one.")
            return
        other = self.hub.store.load(option.id)
        self.app.push_screen(Comparison(self._pack, self._session, other, self._viewer, self._level))
