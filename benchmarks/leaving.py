"""What quitting costs after three visits to Results in a very large home, beside the last release."""

import os
import sys
from pathlib import Path

import psutil

import sessions
from benchmarks.harness import ROOT, Terminal, figure, released_source, scratch_home
from sessions.store import Store

GAMES = 50_000


def fill(store: Store) -> None:
    sessions.run("fuse/the-saturday-stall", "baseline")
    game = store.games()[0].id
    text = store.path(game).read_text()
    for number in range(GAMES - len(store.games())):
        store.path(f"copy{number}").write_text(text.replace(game, f"copy{number}"))


def quitting(source: Path) -> tuple[float, float]:
    """The seconds of processor time from Ctrl+Q to the exit, and the peak memory in MB."""
    with Terminal([sys.executable, "-m", "screens"], source) as terminal:
        terminal.wait_for("enter plays")
        for _ in range(3):
            terminal.type("\x1bOS")  # F4
            terminal.pause(2)
            terminal.type("\x1bOQ")  # F2
            terminal.pause(1)
        terminal.type("\x1bOS")
        terminal.pause(2)
        spent = sum(psutil.Process(terminal.process.pid).cpu_times()[:2])
        terminal.type("\x11")
        terminal.wait_for("\x1b[?1049l", 600)  # the terminal is handed back
        usage = os.wait4(terminal.process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime - spent, usage.ru_maxrss / 1e3


def main() -> None:
    with scratch_home(), released_source() as release:
        fill(Store())
        for name, source in (("Now", ROOT), ("The release", release)):
            seconds, memory = quitting(source)
            figure(f"{name}: processor time to quit, and peak memory", f"{seconds:.1f} s, {memory:.0f} MB")
