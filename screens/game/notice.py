"""A message under the transcript, with the things to do about it."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Static

from screens.safe import safe


class Notice(Vertical):
    """`actions` maps a button's label to an action of the screen. The first is the default."""

    def __init__(self, title: str, text: str, actions: dict[str, str], fault: bool = False) -> None:
        super().__init__(id="notice", classes="fault" if fault else "")
        self.border_title = safe(title)
        self.text, self._actions = text, actions

    def compose(self) -> ComposeResult:
        if self.text:
            yield Static(safe(self.text))
        with Horizontal(classes="buttons"):
            for index, (label, action) in enumerate(self._actions.items()):
                yield Button(label, "default" if index else "primary", name=action, compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        """The screen runs the action. A button that ran one which removes it would wait for itself."""
        event.stop()
        self.screen.call_later(self.screen.run_action, event.button.name)
