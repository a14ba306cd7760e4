"""A page of text with buttons or questions under it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Static

from playground.errors import InvalidMove
from playground.game.fields import Field, Values, read_values
from screens.safe import safe
from screens.sturdy import SturdyScreen
from screens.widgets.form import Form


class Sheet(SturdyScreen[Values]):
    """Answers with the questions' values, or with `{"pressed": label}`."""

    AUTO_FOCUS = ""  # a stray Enter must not consent

    def __init__(
        self,
        heading: str,
        text: str,
        buttons: Sequence[str] = (),
        questions: Sequence[Field] = (),
        code: str = "",
    ) -> None:
        super().__init__()
        self._heading, self._text, self._code = heading, text, code
        self._buttons, self._questions = buttons, questions

    def compose(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(safe(self._heading), id="heading")
            yield Static(safe(_reflowed(self._text)))
            if self._code:
                yield Static(safe(self._code), id="code")
            if self._questions:
                yield Form("Questions", self._questions, submit="Continue", cancel="")
        if self._buttons:
            with Horizontal(id="choices"):
                for place, label in enumerate(self._buttons):
                    yield Button(safe(label), "default" if place else "primary", name=label)

    @on(Button.Pressed)
    def _pressed(self, event: Button.Pressed) -> None:
        self.dismiss({"pressed": event.button.name})

    @on(Form.Submitted)
    def _answered(self) -> None:
        form = self.query_one(Form)
        try:
            answers = read_values(self._questions, form.values)
        except InvalidMove:
            form.complain("Please answer every question.")
        else:
            self.dismiss(answers)


def _reflowed(text: str) -> str:
    """A line break in the study's file is only kept before a blank line or an item of a list."""
    return re.sub(r"(?<=\S)\n(?![\n \t]|[-*•] |\d+[.)] )", " ", text.strip())
