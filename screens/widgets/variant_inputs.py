"""The picker's two boxes for a model's parameters and its prompt."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Label

from sessions.jobs.variants import TypedVariant


class VariantInputs(Vertical):
    DEFAULT_CSS = """
    VariantInputs { height: auto; margin-top: 1; }
    VariantInputs Horizontal { height: 1; }
    VariantInputs Label { width: 12; color: $text-muted; }
    VariantInputs Input { width: 1fr; }
    """

    def __init__(self, with_prompt: bool) -> None:
        super().__init__()
        self._with_prompt = with_prompt
        self._params = Input(placeholder="such as reasoning_effort=high top_p=0.9", compact=True, id="params")
        self._prompt = Input(placeholder="neutral, coached, a file or a folder", compact=True, id="prompt")
        self._shown = TypedVariant()

    def compose(self) -> ComposeResult:
        yield Horizontal(Label("Parameters"), self._params)
        if self._with_prompt:
            yield Horizontal(Label("Prompt"), self._prompt)

    @property
    def typed(self) -> TypedVariant:
        return TypedVariant(self._params.value.strip(), self._prompt.value.strip())

    def offer(self, remembered: TypedVariant) -> None:
        """Fill the boxes, unless the person has typed in them."""
        if self.typed == self._shown:
            self._params.value, self._prompt.value = self._shown = remembered
