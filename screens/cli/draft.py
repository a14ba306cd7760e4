"""`otherminds draft`"""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Annotated

import typer

from screens.cli import flags
from screens.cli.tool_runs import MaxCost, Name, Out, Prices, budget, carry_out, flag


def command(
    scenarios: Annotated[str, typer.Argument(metavar="SET", help="The scenarios to draft from.")],
    out: Out,
    model: Annotated[str, flag("--model", "M", "Writes the drafts.")],
    attempts: Annotated[
        int, flag("--attempts", "N", "Tries before a draft is dropped. By default 3.", min=1, max=100)
    ] = 3,
    name: Name = None,
    concurrency: Annotated[
        int, flag("--concurrency", "N", "The most calls at once. By default 8.", min=1, max=1024)
    ] = 8,
    option: flags.PackOptions = None,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    max_cost: MaxCost = None,
    price: Prices = None,
    as_json: flags.Json = False,
) -> None:
    """Have a model draft questions on scenarios, for a person to validate in `review drafts`.

    Drafts that fail the automatic checks are dropped. Every call is saved as it is made. The same command
    again goes on from there, and retries what failed.

    JSON keys: run, scenarios, discarded, failed, given_up, calls, tokens, cost, stopped.
    """
    from sessions.jobs.tools import ToolRun

    run = ToolRun(
        "draft",
        Path(out).expanduser(),
        {"model": model},
        scenarios,
        flags.pack_options(option),
        flags.sampling(temperature, max_tokens),
        name,
        attempts,
        concurrency,
        *budget(out, model, max_cost, price),
    )
    folder = shlex.quote(out if "/" in out else f"./{out}")  # it may be named like a workspace
    then = f"Validate them: otherminds review drafts {folder} --rater NAME"
    carry_out(run, "Drafting", out, then, as_json)
