"""What the commands that run a pack's tool share."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Annotated, Any

import typer

from playground.errors import InputError
from screens.cli.output import count, print_json, progress, say, warn

if TYPE_CHECKING:
    from sessions.batch.settings import Price
    from sessions.jobs.tools import ToolRun
    from sessions.jobs.workshop import Tally


def flag(name: str, metavar: str, help: str, **limits: Any) -> Any:
    return typer.Option(name, metavar=metavar, help=help, show_default=False, **limits)


Out = Annotated[str, flag("--out", "DIR", "The folder for the scenarios.")]
Name = Annotated[str | None, flag("--name", "NAME", "By default one made from the settings.")]
MaxCost = Annotated[str | None, flag("--max-cost", "DOLLARS", "Start no call once it has cost this much.")]
Prices = Annotated[str | None, flag("--price", "IN,OUT", "Dollars per million tokens, where not known.")]


def budget(
    out: str, model: str, max_cost: str | None, price: str | None
) -> tuple[float | None, Price | None]:
    from sessions.batch.settings import RunSettings

    if price is not None and price.count(",") != 1:
        raise InputError("--price takes two amounts, for input and output. Write it as --price 2.5,10.")
    prices = price and dict(zip(("input", "output"), price.split(","), strict=True))
    read = RunSettings.of({"scenarios": [out], "model": [model], "max_cost": max_cost, "price": prices})
    return read.max_cost, read.price


def carry_out(run: ToolRun, doing: str, out: str, then: str, as_json: bool) -> None:
    """`then` says what to do with the scenarios."""
    import asyncio

    from sessions.jobs.tools import run_tool
    from sessions.store import Store

    try:
        with progress(doing) as step:
            tally = asyncio.run(run_tool(Store(), run, lambda now: step(now.done, now.total)))
    except KeyboardInterrupt:
        warn("Stopped. Every finished call is saved; the same command goes on from there.")
        raise
    _tell(tally, out, then, as_json)
    if tally.failed or tally.given_up or (tally.stopped and not tally.meter.spent):
        raise typer.Exit(1)


def _tell(tally: Tally, out: str, then: str, as_json: bool) -> None:
    from screens.cli.run_progress import spent

    meter = tally.meter
    for why, number in tally.discarded.most_common():
        warn(f"Discarded {number:,}: {why}.")
    for why, number in Counter(tally.failed.values()).most_common(5):
        if why != tally.stopped:
            warn(f"{number:,} failed: {why}")
    for label, why in list(tally.given_up.items())[:5]:
        warn(f"Gave up on {label}. {why}")
    if tally.given_up:
        warn(f"{len(tally.given_up):,} given up. Their scenarios are not written. Raise --attempts to go on.")
    if tally.stopped:
        warn(f"The run stopped. {tally.stopped}")
    if as_json:
        made = {"run": tally.name, "scenarios": len(tally.written), "discarded": tally.discarded}
        lost = {"failed": len(tally.failed), "given_up": len(tally.given_up)}
        used = {"calls": meter.calls, "tokens": meter.tokens, "cost": None if meter.unpriced else meter.cost}
        print_json([{**made, **lost, **used, "stopped": tally.stopped}])
        return
    wrote = f"{count(len(tally.written), 'scenario')} in {out}"
    say(f"{tally.name}: {', '.join([wrote, *spent(meter)])}.", "bold")
    if tally.failed or tally.stopped:
        say("The same command goes on from here, and retries what failed.")
    if tally.written:
        say(then)
