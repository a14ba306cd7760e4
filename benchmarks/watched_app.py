"""The real app in a child process, with a timer on its event loop. `benchmarks.app` starts this."""

import asyncio
import gc
import json
import sys
import time
from pathlib import Path
from typing import Any

from textual.pilot import Pilot

from scenario_packs import find_scenario
from screens.app import OthermindsApp
from screens.cli import GC_THRESHOLDS
from screens.game.play import PlayScreen
from sessions.play.live import Choices, LiveGame
from sessions.store import Store
from sessions.store.settings import Settings

TICK = 0.005


async def worst_lag(work: "asyncio.Future[Any]") -> float:
    worst = 0.0
    while not work.done():
        before = time.perf_counter()
        await asyncio.sleep(TICK)
        worst = max(worst, time.perf_counter() - before - TICK)
    work.result()
    return worst


def main(spec: str, result: Path) -> None:
    gc.set_threshold(*GC_THRESHOLDS)
    store = Store()
    live = LiveGame.start(store, find_scenario("side/espresso-machine"), Choices("bench", spec))
    app = OthermindsApp(store, Settings(), live)

    async def my_turn() -> PlayScreen:
        while not (isinstance(app.screen, PlayScreen) and app.screen.box.ask):
            await asyncio.sleep(TICK)
        return app.screen

    async def converse() -> None:
        for turn in range(1, 6):
            composer = (await my_turn()).box.composer
            composer.insert("The bank stops at $3,600.")
            composer.action_send()
            while len(live.session.moves) < 2 * turn:
                await asyncio.sleep(TICK)

    async def drive(pilot: Pilot[object]) -> None:
        await my_turn()
        warm_up = await worst_lag(asyncio.ensure_future(app.models.caller(spec).model.start()))
        streaming = await worst_lag(asyncio.ensure_future(converse()))
        result.write_text(json.dumps([warm_up, streaming, "litellm" in sys.modules]))
        app.exit()

    app.run(auto_pilot=drive)
    print("measured")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
