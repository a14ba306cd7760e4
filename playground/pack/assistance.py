"""Optional: what helps a person to play. Each hook gets only that person's view."""

from __future__ import annotations

from playground.game.fields import Field, Values
from playground.game.protocol import View
from playground.pack.blocks import Block, Paragraph


class Assistance:
    def status(self, view: View, aids: bool = True) -> list[Block]:
        """The seat's brief and where things stand."""
        return [Paragraph(event.text, event.title) for event in view.events if event.kind == "brief"]

    def progress(self, view: View) -> str:
        """A few words for the title bar, such as "turn 6/16"."""
        return f"turn {len(view.moves) + 1}"

    def draft(self, view: View) -> Values:
        """The values that a person's form opens with."""
        return {}

    def suggest(self, view: View, speech: str) -> Values | None:
        """A move that typed words seem to mean. It is offered to the person, never made for them.

        The action `accept` makes the screen ask about the standing offer. A term that is None is left empty.
        """
        return None

    def mark(self, view: View) -> tuple[tuple[Field, ...], Values]:
        """Fields on which a person may say what their last move meant, and the values they open with.

        The answer is saved as a note, which no player sees.
        """
        return (), {}

    def warn(self, view: View, move: Values) -> str | None:
        """Why the person should be asked before this legal move is made."""
        return None

    def still_applies(self, then: View, now: View, move: Values) -> bool:
        """Whether a legal move, first made on `then`, would mean the same on `now`."""
        return True
