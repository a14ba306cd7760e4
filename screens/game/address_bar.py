"""The line that says whom the person addresses in a duel, and changes it."""

from __future__ import annotations

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, Static

from playground.pack.blocks import Side
from screens.safe import safe

ADDRESSES = {"AB": "both", "A": "A", "B": "B"}


class AddressBar(Horizontal):
    """A button runs the screen's action `address`."""

    def __init__(self) -> None:
        super().__init__()
        self._buttons = {sides: Button(name=sides, id=f"to-{sides}", compact=True) for sides in ADDRESSES}
        self._whom = Static(id="whom")
        self._shown: object = None

    def compose(self) -> ComposeResult:
        yield self._whom
        for button in self._buttons.values():
            button.can_focus, button.active_effect_duration = False, 0
            yield button

    def show(self, addressed: Sequence[Side], going: Sequence[Side], whom: str) -> None:
        if (addressed, going, whom) == self._shown:
            return
        self._shown = addressed, going, whom
        self._whom.update(safe(whom))
        for sides, button in self._buttons.items():
            chosen = sides == "".join(addressed)
            button.label = f"{'●' if chosen else '○'} {ADDRESSES[sides]}"
            button.set_class(chosen, "chosen").disabled = not set(sides) <= set(going)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.screen.call_later(self.screen.run_action, f"address({event.button.name!r})")
