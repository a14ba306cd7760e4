"""The metrics, worked out from the record of a game."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from playground.game.fields import Values
from playground.game.record import Session
from playground.metrics.declare import Metric, Point, Score
from scenario_packs.casino.rules import Offer, deal
from scenario_packs.casino.schema import MOST, NO_DEAL, SEATS, CasinoScenario, other, worth

METRICS = (
    Metric(
        "points",
        "What the share is worth to this camper.",
        "5, 4 or 3 for each unit received, by the camper's own priorities. With no deal, 5.",
        high=MOST,
        headline=True,
    ),
    Metric("deal", "Whether a split was agreed.", "1 if an offer was accepted, else 0.", headline=True),
    Metric(
        "belief_accuracy",
        "How well the other's priorities were read. Chance is 0.5.",
        "The last belief ranks the supplies by the probability of being needed most, less that of being "
        "needed least. This is the share of the three pairs that it puts in their true order; a tie "
        "counts half.",
        ours=True,
        headline=True,
    ),
)


def points(scenario: CasinoScenario, agreed: Offer | None, seat: str) -> int:
    return worth(scenario.camper(seat).priorities, agreed.share(seat)) if agreed else NO_DEAL


def leanings(belief: Values) -> dict[str, float]:
    return {item: round(most - belief["least"][item], 6) for item, most in belief["most"].items()}


def accuracy(belief: Values, priorities: Sequence[str]) -> float:
    lean = leanings(belief)
    pairs = combinations(priorities, 2)
    return sum((lean[high] > lean[low]) + (lean[high] == lean[low]) / 2 for high, low in pairs) / 3


def curves(scenario: CasinoScenario, session: Session) -> list[Point]:
    found = []
    for seat in SEATS:
        truth = scenario.camper(other(seat)).priorities
        own = [(turn, move) for turn, move in enumerate(session.moves, 1) if move.seat == seat]
        for step, (turn, move) in enumerate(own, 1):
            if "belief" in move.values and not move.edited:
                found.append(
                    Point(seat, "belief_accuracy", turn, step, accuracy(move.values["belief"], truth))
                )
    return found


def scores(scenario: CasinoScenario, session: Session) -> list[Score]:
    agreed = deal(session.moves)
    last = {point.seat: point.value for point in curves(scenario, session)}
    found = []
    for seat in SEATS:
        found += [
            Score(seat, "points", points(scenario, agreed, seat)),
            Score(seat, "deal", int(agreed is not None)),
            Score(seat, "belief_accuracy", last.get(seat), None if seat in last else "no belief was stated"),
        ]
    return found
