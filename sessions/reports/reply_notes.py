"""The lines under a leaderboard that say how many replies needed help."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from playground.pack.blocks import Paragraph
from sessions.reports.pools import Pool
from sessions.reports.rankings import Ranking
from sessions.reports.reply_counts import ReplyCounts, total
from sessions.reports.roster import Roster


def reply_notes(ranking: Ranking, names: Mapping[Pool, str], roster: Roster) -> list[Paragraph]:
    """A line for each player or judge that needed any, and one for all the rest."""
    lines, clean = [], 0
    for name, counts in _counts(ranking, names, roster):
        if counts == ReplyCounts(counts.replies):
            clean += counts.replies
        else:
            lines.append(
                f"Replies of {name}: {counts.replies:,}, with {counts.repaired:,} repaired, "
                f"{counts.asked_again:,} asked for again, {counts.without_schema:,} without a schema "
                f"and {counts.adjusted:,} after an adjusted request."
            )
    if clean:
        lines.append(
            f"{'Other replies' if lines else 'Replies'}: {clean:,}, with none repaired, asked for again, "
            "without a schema or after an adjusted request."
        )
    return [Paragraph(line, tone="muted") for line in lines]


def _counts(ranking: Ranking, names: Mapping[Pool, str], roster: Roster) -> Iterator[tuple[str, ReplyCounts]]:
    for pool in ranking.pools:
        yield names[pool], pool.replies
    raters = list(dict.fromkeys(measure.rater for measure in ranking.measures if measure.rater))
    for rater in raters:
        counts = total(pool.replies_of_judge(rater)._asdict() for pool in ranking.pools)
        yield f"the judge {roster.short(rater)}", counts
