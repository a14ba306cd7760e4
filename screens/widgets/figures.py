"""A score in a few characters, and who gave it."""

from __future__ import annotations

from playground.game.record import Actor
from playground.metrics.declare import NO_JUDGE, Score
from playground.metrics.formatting import format_counts
from screens.widgets.title import player_label


def figure(found: Score | None) -> str:
    if found is None or found.value is None:
        return NO_JUDGE if found and found.reason == NO_JUDGE else "–"
    shown = f"{found.value:g}" if found.value == int(found.value) else f"{found.value:.2f}"
    return shown + format_counts(found.numerator, found.denominator)


def rated_by(rater: str | None) -> list[str]:
    if rater is None:
        return []
    return [f"by {rater if rater.startswith('human:') else player_label(Actor.of(rater))}"]
