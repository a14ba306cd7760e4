"""Optional: what judges and raters are asked about a game."""

from __future__ import annotations

from dataclasses import dataclass

from playground.game.fields import Field
from playground.game.record import Rating, Session


@dataclass(frozen=True)
class Rubric:
    """One thing for a rater, model or person, to read and answer about one seat."""

    name: str
    seat: str
    instructions: str
    material: str
    fields: tuple[Field, ...]
    turn: int | None = None
    audit: bool = False
    """Whether the material holds thoughts or beliefs. Dialogue raters never get such a rubric."""


class Rated:
    def rubrics(self, session: Session) -> list[Rubric]:
        """What a judge is asked about a finished game."""
        return []

    def rule_ratings(self, session: Session) -> list[Rating]:
        """Answers to rubrics that the pack's own rules give. They are worked out, never stored."""
        return []
