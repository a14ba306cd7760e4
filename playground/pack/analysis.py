"""Optional: what a pack adds to reports, beyond the aggregates of its scores."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from playground.game.fields import Values
from playground.game.record import Session
from playground.metrics.declare import Point, Scatter
from playground.metrics.games import Figure, GameRow, References
from playground.pack.blocks import Block


class Analysis:
    scatters: tuple[Scatter, ...] = ()
    lead: str = ""
    """The metric that a report opens on, if not the first headline one."""
    figure_labels: Mapping[str, str] = MappingProxyType({})
    """What tables and axes call its `figures`, if not their names in words."""
    reference_note: str = ""
    """What the pack's references are, for under a table that shows them."""
    baseline_note: str = ""
    """What a table must say when its players met the baseline."""

    def references(self, session: Session) -> References:
        """What a score on this game's scenario is to be set against. It must not depend on the moves."""
        return {}

    def reference_lines(self, metric: str, games: Sequence[GameRow]) -> dict[str, float]:
        """The lines to draw across a plot of this metric over these finished games, such as chance."""
        return {}

    def circumstances(self, session: Session) -> Values:
        """What besides its options keeps this game from being pooled with others."""
        return {}

    def reweighed(self, row: GameRow, options: Values) -> GameRow:
        """The row as if it had been scored under these options. A pack leaves alone those that it lacks."""
        return row

    def traits(self, session: Session) -> dict[str, str]:
        """Besides its category, what `report --by` can split the scenario by."""
        return {}

    def truths(self, session: Session, seat: str) -> Values:
        """What this seat's beliefs are about, by the name that each part of a belief has in the export."""
        return {}

    def curves(self, session: Session) -> list[Point]:
        return []

    def part_of(self, session: Session) -> str | None:
        """If the scenario is one part of a larger one, that one's `pack/id`. Its parts are one cluster."""
        return None

    def facts(self, session: Session) -> Any:
        """What `report` needs from a finished game besides its scores, as JSON values. It is cached."""
        return None

    def figures(self, rows: Sequence[GameRow]) -> list[Figure]:
        """Those results of `report` that scripts should find in `report --json` too."""
        return []

    def report(self, rows: Sequence[GameRow]) -> list[Block]:
        """Analyses beyond the aggregates that every pack gets, from its finished and failed games.

        The rows mix players and conditions. Pool only those for which `pool_key` is equal.
        """
        return []
