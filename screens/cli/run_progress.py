"""A run's progress: a bar on a terminal, and a plain line now and then anywhere else."""

from __future__ import annotations

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from datetime import timedelta

from screens.cli.output import warn
from sessions.batch.runner import Outcome
from sessions.jobs.gate import Meter

_LINE_SECONDS, _BAR_SECONDS = 10, 0.2


def spent(meter: Meter) -> list[str]:
    if not meter.calls:
        return []
    cost = f"${meter.cost:,.2f}" if meter.cost >= 0.01 or not meter.cost else f"${meter.cost:.4f}"
    if meter.unpriced:
        cost = f"at least {cost}" if meter.cost else "cost unknown"
    return [f"{meter.tokens:,} tokens" if meter.tokens < 10**6 else f"{meter.tokens / 1e6:.1f}M tokens", cost]


def describe(outcome: Outcome) -> str:
    parts = [
        f"{outcome.finished:,}/{outcome.total:,}",
        f"{len(outcome.failed):,} failed",
        *spent(outcome.meter),
    ]
    tried = outcome.finished - outcome.earlier + len(outcome.failed)
    if tried:
        rate = tried / max(time.monotonic() - outcome.started, 1e-3)
        parts.append(f"{rate:.1f}/s" if rate >= 1 else f"{rate * 60:.1f}/min")
        parts.append(f"{timedelta(seconds=round(outcome.left / rate))} left")
    return " · ".join(parts)


@contextlib.contextmanager
def following() -> Iterator[Callable[[Outcome], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    terminal = sys.stderr.isatty()
    columns = BarColumn(None), TextColumn("{task.description}", markup=False)
    bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False, expand=True)
    task, shown = bar.add_task(""), None

    def show(outcome: Outcome) -> None:
        nonlocal shown
        if shown is None:
            again = f", {outcome.earlier:,} already finished" if outcome.earlier else ""
            warn(f"Run {outcome.name}: {outcome.total:,} games{again}.")
            if terminal:
                bar.start()
        elif outcome.left and time.monotonic() - shown < (_BAR_SECONDS if terminal else _LINE_SECONDS):
            return
        shown = time.monotonic()
        if terminal:
            done = outcome.total - outcome.left
            bar.update(task, description=describe(outcome), completed=done, total=outcome.total, refresh=True)
        else:
            warn(describe(outcome))

    try:
        yield show
    finally:
        if terminal:
            bar.stop()
