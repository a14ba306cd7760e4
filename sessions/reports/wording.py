"""What a report calls its players, metrics and leaderboards."""

from __future__ import annotations

from collections.abc import Iterable

from playground.game.rule_based import REFERENCE
from playground.metrics import Metric
from playground.metrics.games import HUMAN
from playground.metrics.pooling import split_settings
from playground.text import counted
from sessions.reports.pools import Measure, Pool
from sessions.reports.rankings import Ranking

BASELINE = "baseline"
_NOT_A_MODEL = "baseline (not an LLM)"
_ARROWS = {"higher": " ↑", "lower": " ↓", None: ""}


def places(metric: Metric) -> int:
    """Three decimals on a scale of one, two on a scale of up to twenty or with no end, and one beyond."""
    if metric.low is None or metric.high is None:
        return 2
    span = metric.high - metric.low
    if span <= 2:
        return 3
    return 2 if span <= 20 else 1


def player_name(player: str, among: Iterable[str | None] = ()) -> str:
    """A server's address is dropped unless it tells two players apart."""
    if player == BASELINE:
        return _NOT_A_MODEL
    if player.startswith(REFERENCE):
        return f"{player} (not an LLM)"
    short = player.partition("@http")[0]
    clash = any(other and other != player and other.partition("@http")[0] == short for other in among)
    return player if clash or short in (BASELINE, HUMAN) else short


def measure_name(ranking: Ranking, measure: Measure) -> str:
    metric, rater = measure
    name = metric.name + _ARROWS[metric.better]
    if rater:
        return f"{name} by {player_name(rater, (other.rater for other in ranking.measures))}"
    return f"{name} (no judge)" if metric.rated else name


def pool_name(ranking: Ranking, pool: Pool) -> str:
    """The player, and whatever else sets this pool apart from its neighbours."""
    parts = [player_name(pool.key.player, (other.key.player for other in ranking.pools))]
    if pool.reference:
        parts = [f"{pool.key.player.removeprefix(REFERENCE)} (reference)"]
    if pool.category is not None and not ranking.matched:
        parts.insert(0, pool.category or "no category")
    shared = _shared_settings(ranking)
    if pool.reference and ranking.matched:
        return parts[0]
    parts += [pair for pair in split_settings(pool.key.condition) if pair not in shared]
    if ranking.varies("group"):
        parts.append(pool.key.group)
    return " · ".join(parts)


def title(ranking: Ranking) -> str:
    key = ranking.key
    who = "People" if key.player == HUMAN else "Playing"
    if ranking.matched:
        who = "People beside models"
    if key.partner is None:
        return f"{who} as {key.seat}"
    partner = {HUMAN: "people", BASELINE: _NOT_A_MODEL}.get(key.partner, key.partner)
    return f"{who} as {key.seat}, with {partner}"


def subtitle(ranking: Ranking) -> str:
    first = ranking.pools[0]
    parts = [", ".join(_shared_settings(ranking)), "" if ranking.varies("group") else first.key.group]
    if ranking.matched:
        parts += [first.category or "", f"on the {counted(len(first.scenarios), 'scenario')} in common"]
    return " · ".join(filter(None, parts))


def _shared_settings(ranking: Ranking) -> list[str]:
    first, *rest = (split_settings(pool.key.condition) for pool in ranking.pools)
    return [pair for pair in first if all(pair in other for other in rest)]
