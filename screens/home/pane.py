"""What the tabs of the home screen have in common."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from screens.hub import Hub
from screens.safe import safe

MOST_PROBLEMS = 50


class Pane(Vertical):
    """The body of one tab. It is built when the tab is first shown."""

    @property
    def hub(self) -> Hub:
        return cast(Hub, self.app)

    def enter(self) -> None:
        """Take the focus and bring the contents up to date. Called each time the pane comes into sight."""
        raise NotImplementedError

    def leave(self) -> None:
        """Stop whatever `enter` began. Called each time the pane goes out of sight."""
        self.workers.cancel_node(self)

    def open(self) -> None:
        """Do what Enter does."""
        raise NotImplementedError

    async def report(self, problems: Sequence[str]) -> None:
        """Name the files that could not be read, beneath the pane."""
        await self.query(".problems").remove()
        if problems:
            lines, more = list(problems[:MOST_PROBLEMS]), len(problems) - MOST_PROBLEMS
            text = "\n".join([*lines, f"And {more:,} more."] if more > 0 else lines)
            box = VerticalScroll(Static(safe(text)), classes="problems")
            files = "1 file" if len(problems) == 1 else f"{len(problems):,} files"
            box.border_title = f"⚠ {files} could not be read"
            await self.mount(box)
