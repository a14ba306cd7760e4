"""The games that may be pooled, and the aggregates over them."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from playground.metrics import Estimate, GameRow, Metric, Sample, Score, aggregate, paired_difference
from sessions.store.background import checkpoint

Column = tuple[Metric, str | None]
"""A metric and its rater."""


class Key(NamedTuple):
    """Games are pooled only if all of this is equal. The category is set only in a report split by it."""

    pack: str
    player: str
    seat: str
    partner: str | None
    condition: str
    group: str
    category: str | None = None

    @property
    def arena(self) -> Key:
        """What players must share to be compared."""
        return self._replace(player="", category=None)


class Row(NamedTuple):
    """One metric over one pool of games. `n + missing + failed` is the number of games in the pool."""

    pack: str
    player: str
    seat: str
    partner: str | None
    condition: str
    group: str
    category: str | None
    rater: str | None
    metric: str
    value: float | None
    low: float | None
    high: float | None
    n: int
    """Finished games with a value."""
    missing: int
    """Finished games without one."""
    failed: int
    scenarios: int | None
    """How many scenarios the `n` games cover. None for a pack's own figures, where `n` may count pairs."""
    numerator: float | None
    denominator: float | None


@dataclass(eq=False)
class Cell:
    key: Key
    games: list[GameRow] = field(default_factory=list)
    """Finished and failed."""
    _rows: dict[tuple[str, str | None], Row] = field(default_factory=dict, repr=False)

    @cached_property
    def failed(self) -> int:
        return sum(game.status == "failed" for game in self.games)

    @cached_property
    def scenarios(self) -> frozenset[str]:
        """Those with a finished game."""
        return frozenset(game.scenario for game in self.games if game.status == "finished")

    @cached_property
    def scores(self) -> dict[tuple[str, str | None], dict[int, Score]]:
        """By metric and rater, then by the game's place in `games`."""
        found: defaultdict[tuple[str, str | None], dict[int, Score]] = defaultdict(dict)
        seat = self.key.seat
        for place, game in enumerate(self.games):
            for score in game.scores:
                if score.seat == seat:
                    found[score.metric, score.rater][place] = score
        return dict(found)

    @cached_property
    def _people(self) -> list[str | None]:
        return [game.participant(self.key.seat) for game in self.games]

    def samples(self, column: Column) -> dict[int, Sample]:
        """For each game with a value, by its place in `games`."""
        metric, rater = column
        games, people, found = self.games, self._people, {}
        for place, score in self.scores.get((metric.name, rater), {}).items():
            if metric.rate and score.numerator is not None and score.denominator and score.value is not None:
                found[place] = Sample(
                    score.numerator, games[place].scenario, people[place], score.denominator
                )
            elif score.value is not None:
                found[place] = Sample(score.value, games[place].scenario, people[place])
        return found

    def row(self, column: Column) -> Row:
        metric, rater = column
        if (metric.name, rater) not in self._rows:
            checkpoint()
            samples = self.samples(column).values()
            self._rows[metric.name, rater] = Row(
                *self.key,
                rater,
                metric.name,
                *aggregate(samples),
                missing=len(self.games) - self.failed - len(samples),
                failed=self.failed,
                scenarios=len({sample.scenario for sample in samples}),
                numerator=sum(sample.value for sample in samples) if metric.rate else None,
                denominator=sum(sample.out_of for sample in samples) if metric.rate else None,
            )
        return self._rows[metric.name, rater]

    def curves(self) -> dict[str, dict[int, Estimate]]:
        """By metric and step. A step counts only the games that lasted that long."""
        found: defaultdict[str, defaultdict[int, list[Sample]]] = defaultdict(lambda: defaultdict(list))
        for game, person in zip(self.games, self._people, strict=True):
            for point in game.curves:
                if point.seat == self.key.seat:
                    found[point.metric][point.step].append(Sample(point.value, game.scenario, person))
        return {name: {step: aggregate(at[step]) for step in sorted(at)} for name, at in found.items()}

    def on(self, scenarios: frozenset[str]) -> Cell:
        return Cell(self.key, [game for game in self.games if game.scenario in scenarios])

    def matches(self, column: Column) -> dict[str, Sample]:
        """A sample for each scenario, seed and set of options. Games that share all three are averaged."""
        found: defaultdict[str, list[Sample]] = defaultdict(list)
        for place, sample in self.samples(column).items():
            found[self._matches[place]].append(sample)
        return {match: same[0] if len(same) == 1 else _mean(same) for match, same in found.items()}

    @cached_property
    def _matches(self) -> list[str]:
        return [json.dumps([game.scenario, game.seed, game.options], sort_keys=True) for game in self.games]


def _mean(samples: Sequence[Sample]) -> Sample:
    return samples[0]._replace(value=fmean(s.value for s in samples), out_of=fmean(s.out_of for s in samples))


def difference(first: dict[str, Sample], second: dict[str, Sample]) -> Estimate:
    """Over the matches in which both have a value."""
    checkpoint()
    return paired_difference((sample, second[match]) for match, sample in first.items() if match in second)


def pool(games: Iterable[GameRow], by_category: bool = False) -> list[Cell]:
    cells: dict[Key, Cell] = {}
    for game in games:
        checkpoint()
        category = game.category if by_category else None
        for seat in game.cast:
            key = Key(
                game.pack, game.player(seat), seat, game.partner(seat), game.condition, game.group, category
            )
            if key not in cells:
                cells[key] = Cell(key)
            cells[key].games.append(game)
    return sorted(cells.values(), key=lambda cell: [part or "" for part in cell.key])


def columns(metrics: Iterable[Metric], cells: Sequence[Cell]) -> list[Column]:
    """Each metric that the pack scores for this seat, once for each rater of any of these games."""
    raters: defaultdict[str, set[str | None]] = defaultdict(set)
    for cell in cells:
        for (name, rater), scores in cell.scores.items():
            counts = rater is not None or any(score.value is not None for score in scores.values())
            raters[name].update([rater] if counts else [])
    all_failed = not any(cell.scenarios for cell in cells)
    judges = {game.judge for cell in cells for game in cell.games if game.judge}
    found: list[Column] = []
    for metric in metrics:
        if all_failed or metric.name in raters:
            names = raters[metric.name] or (judges if metric.rated else None) or {None}
            found += [(metric, rater) for rater in sorted(names, key=lambda name: name or "")]
    return found
