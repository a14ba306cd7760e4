"""Turning raters' answers into scores."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from operator import itemgetter

from playground.game.fields import Values
from playground.game.record import Session
from playground.metrics.declare import NO_JUDGE, Score


def rated_scores(
    session: Session, rubric: str, seat: str, metric: str, value: Callable[[Values], float] | None = None
) -> Iterator[Score]:
    """One score for each rater of a rubric, or one with no rater when there is none.

    `value` works the score out from a rater's answer. By default it is the field named like the metric.
    """
    ratings, value = session.rated(rubric, seat), value or itemgetter(metric)
    if not ratings:
        yield Score(seat, metric, None, NO_JUDGE)
    for rater, rating in ratings.items():
        try:
            yield Score(
                seat, metric, None if rating.error else float(value(rating.values)), rating.error, rater
            )
        except KeyError as error:
            yield Score(seat, metric, None, f"the rating has no {error.args[0]}", rater)
