"""Choosing words that have not been used yet."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from playground.game.protocol import View
from playground.text import clean
from scenario_packs.side.baseline.phrases import PHRASES as SIDE_PHRASES
from scenario_packs.side.schema import other
from scenario_packs.side_hidden.baseline.phrases import PHRASES


class Voice:
    def __init__(self, view: View, seed: int) -> None:
        self._said = "\n".join(move.text for move in view.moves if move.seat == view.seat)
        self._them, self._seed = view.name(other(view.seat)), seed + len(view.moves) // 2

    def has_said(self, line: str) -> bool:
        return clean(line).strip() in self._said

    def unsaid(self, lines: Iterable[str]) -> str | None:
        return next((line for line in lines if not self.has_said(line)), None)

    def pick(self, lines: Sequence[str], **words: str) -> str:
        """The variant that has been used least, with its placeholders filled."""
        filled = [
            line.format(**{"them": self._them, "terms": "that", "value": "that", **words}) for line in lines
        ]
        start = self._seed % len(filled)
        return min(filled[start:] + filled[:start], key=self._said.count)

    def phrase(self, name: str, **words: str) -> str:
        return self.pick(PHRASES.get(name) or SIDE_PHRASES[name], **words)
