"""A report on the saved games. Its parts are worked out when they are first asked for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from playground.errors import InputError
from playground.metrics import GameRow, PoolKey, pool_key
from playground.pack import AnyPack
from playground.pack.blocks import Block, Flag
from playground.text import listing, one_line
from sessions.reports.agreement import Agreement, agreements
from sessions.reports.cache import load_rows
from sessions.reports.pools import Measure, Pool, Result, measures, pooled
from sessions.reports.rankings import Ranking, rankings, setting
from sessions.reports.references import reference_pools
from sessions.review.files import Sheet
from sessions.review.sheets import all_sheets
from sessions.store import Store

SPLITS = {
    "category": "category",
    "domain": "category",
    "condition": "condition",
    "power": "power",
    "tension": "tension",
    "difficulty": "difficulty",
}


@dataclass(frozen=True)
class PackReport:
    pack: AnyPack
    games: list[GameRow]
    """Finished and failed, forks included."""
    by: str | None
    forked: bool

    @cached_property
    def _pools(self) -> list[Pool]:
        return pooled(self.games, _part_of_scenario(self.by))

    @cached_property
    def shown(self) -> list[GameRow]:
        """The games behind the leaderboards."""
        return [game for game in self.games if self.forked or game.group != "forked"]

    @cached_property
    def rows(self) -> list[Result]:
        rivals: defaultdict[PoolKey, list[Pool]] = defaultdict(list)
        for pool in self._pools:
            rivals[setting(pool)].append(pool)
        wanted = {shared: measures(self.pack.metrics, pools) for shared, pools in rivals.items()}
        results = [pool.result(measure) for pool in self._pools for measure in wanted[setting(pool)]]
        return results if _part_of_scenario(self.by) else [*results, *self._figures()]

    @cached_property
    def reference_rows(self) -> list[Result]:
        """For each table's scenarios, the pack's references on the metrics that they have."""
        pools = reference_pools([pool for pool in self._pools if self.forked or pool.key.group != "forked"])
        wanted = [Measure(metric, None) for metric in self.pack.metrics]
        return [pool.result(measure) for pool in pools for measure in wanted if pool.has(measure)]

    def _figures(self) -> Iterator[Result]:
        pools = {pool.key: pool for pool in self._pools}
        for figure in self.pack.figures(self.shown):
            key = pool_key(figure.like, figure.seat)
            yield pools.get(key, Pool(key)).reported(figure.metric, figure.rater, figure.estimate)

    def rankings(self, all_metrics: bool = False) -> list[Ranking]:
        """The evaluated seat's come first."""
        headline = [metric for metric in self.pack.metrics if metric.headline and not all_metrics]
        pools = [pool for pool in self._pools if self.forked or pool.key.group != "forked"]
        return rankings(pools, headline or self.pack.metrics, self.by == "condition")

    @cached_property
    def analyses(self) -> list[Block]:
        """What the pack adds of its own."""
        try:
            return list(self.pack.report(self.shown)) if self.shown else []
        except Exception as error:  # a pack's fault must not hide the leaderboards
            cause = one_line(f"{type(error).__name__}: {error}", 200)
            return [Flag(f"The analyses of the pack '{self.pack.name}' failed ({cause}).", "bad")]


@dataclass(frozen=True)
class Report:
    run: str | None
    by: str | None
    packs: list[PackReport]
    playing: int
    """How many games were left out because they are still being played."""
    problems: list[str]
    """Names each damaged file, and the games that no installed pack could score."""
    sheets: Sequence[Sheet] = ()
    """Raters' answers that are not kept in games."""

    @cached_property
    def agreement(self) -> list[Agreement]:
        """Among raters, and between raters and judges. For a run, verdicts count only on its scenarios."""
        games = [game for part in self.packs for game in part.games]
        return agreements(games, self.sheets, None if self.run is None else {game.scenario for game in games})

    @property
    def rows(self) -> list[Result]:
        """One for each pack, player, seat, partner, condition, group, rater and metric."""
        return [row for part in self.packs for row in part.rows]

    def records(self, references: bool = False) -> list[dict[str, Any]]:
        """The rows, or the references, as `report --json` prints them, ready for `pandas.DataFrame`."""
        rows = [row for part in self.packs for row in part.reference_rows] if references else self.rows
        return [self._record(row) for row in rows]

    def _record(self, row: Result) -> dict[str, Any]:
        record = row.record()
        if self.by != "category":
            del record["category"]
            if trait := _part_of_scenario(self.by):
                value = (row.category or "").removeprefix(f"{trait} ")
                record[trait] = int(value) if value.lstrip("-").isdigit() else value or None
        return record


def _part_of_scenario(by: str | None) -> str | None:
    return None if by == "condition" else by


def report(
    store: Store,
    run: str | None = None,
    *,
    by: str | None = None,
    forked: bool = False,
    abstain_credit: float | None = None,
) -> Report:
    """Aggregate every saved game, or those of one run.

    `by` is `category` (or `domain`), `condition`, `power`, `tension` or `difficulty`. Forked games are always
    in the rows, under their own group; `forked` gives them leaderboards too. `abstain_credit` replaces the
    one that the games were played with.
    """
    if by is not None:
        if by.strip().casefold() not in SPLITS:
            known = listing(list(dict.fromkeys(SPLITS.values())))
            raise InputError(f"A report cannot be split by '{one_line(by, 40)}'. Use {known}.")
        by = SPLITS[by.strip().casefold()]
    if abstain_credit is not None and not 0 <= abstain_credit <= 1:
        raise InputError(
            f"An abstention cannot earn {abstain_credit:g}. Give a share from 0 to 1, such as 0.5."
        )
    packs, games, problems = load_rows(store, run)
    if abstain_credit is not None:
        games = [packs[game.pack].reweighed(game, {"abstain_credit": abstain_credit}) for game in games]
    ended: defaultdict[str, list[GameRow]] = defaultdict(list)
    for game in games:
        if game.status != "playing":
            ended[game.pack].append(game)
    parts = [PackReport(pack, ended[name], by, forked) for name, pack in packs.items() if name in ended]
    sheets = all_sheets(store.home, problems.append)
    return Report(run, by, parts, sum(game.status == "playing" for game in games), problems, sheets)
