"""The long form of the monkey. It stops at the first crash or blank screen."""

import asyncio
import contextlib
import itertools
import time

from benchmarks.harness import figure, scratch_home
from tests.screens import monkey

KEYS = 50_000
KEYS_A_VISIT = 400


def main() -> None:
    tally, entrances, began = monkey.Tally(), monkey.entrances(), time.perf_counter()
    for visit in itertools.count():
        if tally.keys >= KEYS:
            break
        seed, place = divmod(visit, len(entrances))
        with scratch_home() as home, contextlib.chdir(home):
            asyncio.run(monkey.batter(entrances[place], seed, KEYS_A_VISIT, tally))
    figure("Keys sent, with no crash or blank screen", f"{tally.keys:,}", f"{KEYS:,}")
    figure("Ways in, and visits", f"{len(entrances)}, {visit}")
    figure("Time", f"{time.perf_counter() - began:.0f} s")
    print(f"  Screens met: {', '.join(sorted(tally.screens))}")
