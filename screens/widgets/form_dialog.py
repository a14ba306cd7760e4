"""A form over the current screen."""

from __future__ import annotations

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult

from playground.errors import InvalidMove
from playground.game.fields import Field, Values, read_values
from screens.page import Dialog
from screens.widgets.form import Form


class FormDialog(Dialog[Values]):
    """Answers with valid values, or None."""

    DEFAULT_CSS = """
    FormDialog > Form { width: 70; max-width: 96%; background: $surface; padding: 1 2; }
    FormDialog > Form > VerticalScroll { max-height: 70vh; background: $surface; }
    """

    def __init__(self, title: str, fields: Sequence[Field], values: Values, submit: str = "Save") -> None:
        super().__init__()
        self._fields, self._form = fields, Form(title, fields, values, submit=submit)

    def compose(self) -> ComposeResult:
        yield self._form

    @on(Form.Submitted)
    def _submit(self) -> None:
        try:
            self.dismiss(read_values(self._fields, self._form.values))
        except InvalidMove as error:
            self._form.complain(str(error))

    @on(Form.Cancelled)
    def _cancel(self) -> None:
        self.dismiss(None)
