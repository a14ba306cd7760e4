"""Reports on saved games: aggregates, leaderboards, comparisons, and a statement of the methods."""

from sessions.reports.build import PackReport, Report, report
from sessions.reports.contrasts import Contrast
from sessions.reports.pools import Result

__all__ = ["Contrast", "PackReport", "Report", "Result", "report"]
