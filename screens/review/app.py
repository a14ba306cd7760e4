"""The app as a rater sees it. It has no way to the saved games, which name their players."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Footer, OptionList
from textual.widgets.option_list import Option

from screens.app import OthermindsApp
from screens.page import Page
from screens.review.workspace import WorkspaceScreen, meter
from screens.safe import safe
from screens.widgets.lines import MUTED
from sessions.review.rater_work import Queue
from sessions.store.settings import Settings


class ReviewApp(OthermindsApp):
    CSS_PATH = str(Path(__file__).parent.parent / "app.tcss")

    def __init__(self, queues: Sequence[Queue], settings: Settings) -> None:
        super().__init__(queues[0].rater_work.store, settings)
        self._queues = queues

    def go_home(self) -> None:
        if len(self._queues) > 1:
            self.push_screen(ChooserScreen(self._queues))
        else:
            self.push_screen(WorkspaceScreen(self._queues[0]), lambda _: self.exit())


class ChooserScreen(Page):
    HELP = """
    Each workspace has a queue of its own, in an order that is yours alone. Every answer is saved as you
    give it, and you resume at the first item that has none.

    A dialogue shows its game to the end, so if you will do both, do the turns first.
    """
    CSS_PATH = "review.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "app.quit", "quit")]

    def __init__(self, queues: Sequence[Queue]) -> None:
        super().__init__()
        self._queues = queues

    def compose(self) -> ComposeResult:
        choices = OptionList(classes="panel")
        choices.border_title = safe(f"Review · {self._queues[0].rater_work.rater}")
        choices.border_subtitle = "↑↓ choose · enter open"
        yield choices
        yield Footer(compact=True)

    def on_screen_resume(self) -> None:
        choices = self.query_one(OptionList)
        place = choices.highlighted
        entries = (Option(_entry(queue), disabled=not queue.tasks) for queue in self._queues)
        choices.clear_options().add_options([part for entry in entries for part in (entry, None)])
        first = next((index for index, queue in enumerate(self._queues) if queue.tasks), None)
        choices.highlighted = first if place is None else place

    @on(OptionList.OptionSelected)
    def _open(self, event: OptionList.OptionSelected) -> None:
        self.app.push_screen(WorkspaceScreen(self._queues[event.option_index]))


def _entry(queue: Queue) -> Content:
    name = safe(queue.workspace.name.capitalize().ljust(12), "bold")
    progress = meter(queue, 24) if queue.tasks else safe("nothing to review", MUTED)
    return Content.assemble(name, progress, "\n", safe(queue.workspace.about, MUTED))
