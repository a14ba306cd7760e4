"""Optional: how a game is shown to someone who did not play it, as on a shared page."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import replace

from playground.game.levels import Level
from playground.game.record import Session
from playground.pack.blocks import Bars, Block, Flag, NumberLine


class Onlooking(ABC):
    @abstractmethod
    def panel(self, session: Session, seat: str, level: Level) -> list[Block]: ...

    @abstractmethod
    def card(self, session: Session) -> list[Block]: ...

    def onlooker_panel(self, session: Session, seat: str, truths: bool) -> list[Block]:
        """The belief panel, for someone who watches `seat` and knows none of its secrets.

        With `truths` it shows what is true, at any move. Without, nothing in it may depend on a secret,
        even after the last move. The default cannot reword `panel`, or find a truth in its sentences.
        """
        if truths:
            return self.panel(session.as_if_finished(), seat, "xray")
        blocks = self.panel(session.as_if_playing(), seat, "beliefs")
        return [_unmarked(block) for block in blocks if not isinstance(block, Flag)]

    def onlooker_card(self, session: Session) -> list[Block]:
        """The score card, with nobody called "you" and no real person's name."""
        return self.card(session)


def _unmarked(block: Block) -> Block:
    if isinstance(block, Bars):
        return replace(block, bars=tuple(replace(bar, truth=False) for bar in block.bars))
    if isinstance(block, NumberLine):
        return replace(block, truth=None, rows=tuple(replace(row, error=None) for row in block.rows))
    return block
