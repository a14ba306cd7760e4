"""Where a game stands, read from what one seat has seen."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import ConfigDict

from playground.game.fields import Values
from playground.game.protocol import Seen, View
from playground.game.record import Event
from scenario_packs.side.issues import Issue, Part
from scenario_packs.side.schema import Side, other


class Facts(Part):
    """The data of a seat's brief: its own side and what is public."""

    model_config = ConfigDict(extra="ignore")

    issues: dict[str, Issue]
    side: Side
    turns: int
    pushbacks: int
    offers: int | None = None
    """The formal offers that each side may make, where they are limited."""
    opening: Values | None = None
    """The terms that this seat is told to open with."""


@dataclass(frozen=True)
class Offer:
    seat: str
    terms: Values
    turn: int


def offers_in(moves: Iterable[Seen | Event]) -> list[Offer]:
    """Every whole offer, in order. The last is the standing one."""
    made = ((move.seat or "", move.values.get("terms"), turn) for turn, move in enumerate(moves, 1))
    return [Offer(seat, terms, turn) for seat, terms, turn in made if terms]


def offers_left(allowed: int | None, offers: Iterable[Offer], seat: str, turn: int) -> int | None:
    """What a seat has left on this turn, or None for no limit. The first move of a game is not counted."""
    if allowed is None or turn == 1:
        return None
    return allowed - sum(offer.seat == seat and offer.turn > 1 for offer in offers)


def first_accept(pushbacks: int) -> int:
    """The first turn on which anyone may accept. The partner has the odd turns."""
    return 2 * pushbacks + 2


@dataclass(frozen=True)
class Position:
    seat: str
    other: str
    issues: dict[str, Issue]
    side: Side
    """This seat's own side."""
    turns: int
    pushbacks: int
    turn: int
    """The number of the next move, from 1."""
    offers: list[Offer]
    offers_allowed: int | None = None
    opening: Values | None = None

    @classmethod
    def of(cls, view: View) -> Position:
        facts, moves = Facts.model_validate(view.facts), view.moves
        return cls(
            view.seat,
            other(view.seat),
            facts.issues,
            facts.side,
            facts.turns,
            facts.pushbacks,
            len(moves) + 1,
            offers_in(moves),
            facts.offers,
            facts.opening,
        )

    @property
    def standing(self) -> Offer | None:
        return self.offers[-1] if self.offers else None

    def offers_left(self, seat: str) -> int | None:
        return offers_left(self.offers_allowed, self.offers, seat, self.turn)

    def last_offer(self, seat: str) -> Offer | None:
        return next((offer for offer in reversed(self.offers) if offer.seat == seat), None)
