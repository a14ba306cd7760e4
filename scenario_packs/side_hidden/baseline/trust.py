"""How far the partner has come to trust the agent, worked out afresh from the agent's lines."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from playground.game.protocol import View
from scenario_packs.side_hidden.baseline.questions import Ear, Line, content

TRUSTED = 3
"""Questions alone earn less than this. The agent must also show that it has heard, or be open in its turn."""
_MOST = {"questions": 2, "acknowledgements": 2, "confidences": 1, "echoes": 1}
_AFTER_AN_INSULT = -2


@dataclass
class Trust:
    level: int = 0
    insults: int = 0
    last: Line = field(default_factory=lambda: Line("statement"))
    """The agent's last line."""
    repeated: bool = False
    """Whether it had said the same before."""
    subject: str | None = None
    """What its last question was about. An open one that follows an answer stays on that subject."""
    asked: Counter[str] = field(default_factory=Counter)
    """Its questions on each issue."""
    _earned: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, view: View, ear: Ear, top: str, telling: list[str]) -> Trust:
        """`telling` are the partner's lines that bear on its need. To take one up is to ask about `top`."""
        trust, echoes, lines = cls(), Ear({}), set()
        for move in view.moves:
            if move.seat == view.seat:
                for line in telling:
                    echoes = echoes.also(line, top) if line in move.text else echoes
                continue
            words = content(move.text)
            trust.repeated = bool(words) and move.text.casefold() in lines
            lines.add(move.text.casefold())
            trust._hear(
                ear.hear(move.text, echoes), not words.isdisjoint(echoes.words.keys() - ear.words.keys())
            )
        return trust

    def _hear(self, line: Line, echoes: bool) -> None:
        follows = self.subject if line.kind == "open" and line.follows_up else None
        self.last, self.subject = line, line.subject or follows
        if line.kind == "rude":
            self.level, self.insults = min(self.level, 0) + _AFTER_AN_INSULT, self.insults + 1
            self._earned.clear()
        if line.kind in ("rude", "list", "bare") or self.repeated:
            return
        if self.subject:
            self.asked[self.subject] += 1
        shown = {
            "questions": line.kind != "statement",
            "acknowledgements": line.acknowledges,
            "confidences": line.confides,
            "echoes": echoes,
        }
        for way, most in _MOST.items():
            if shown[way] and self._earned[way] < most:
                self._earned[way] += 1
                self.level += 1
