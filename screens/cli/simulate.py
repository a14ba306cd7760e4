"""`otherminds simulate`"""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Annotated

import typer

from screens.cli import flags
from screens.cli.tool_runs import MaxCost, Name, Out, Prices, budget, carry_out, flag


def command(
    out: Out,
    model: Annotated[str, flag("--model", "M", "Drafts the templates and plays every character.")],
    scenarios: Annotated[
        str | None, typer.Argument(metavar="[SET]", help="Templates to play. Leave it out to draft new ones.")
    ] = None,
    category: Annotated[str | None, flag("--category", "C", "Draft new templates in this category.")] = None,
    templates: Annotated[int | None, flag("--templates", "N", "How many to draft. By default 1.")] = None,
    realisations: Annotated[int, flag("--realisations", "N", "For each motive. By default 1.")] = 1,
    observer: Annotated[
        str | None, flag("--observer", "M", "Checks that the motive shows. By default --model.")
    ] = None,
    attempts: Annotated[
        int, flag("--attempts", "N", "Tries at each draft and realisation. By default 3.", min=1, max=100)
    ] = 3,
    name: Name = None,
    concurrency: Annotated[
        int, flag("--concurrency", "N", "The most games at once. By default 8.", min=1, max=1024)
    ] = 8,
    option: flags.PackOptions = None,
    temperature: flags.Temperature = None,
    max_tokens: flags.MaxTokens = None,
    max_cost: MaxCost = None,
    price: Prices = None,
    as_json: flags.Json = False,
) -> None:
    """Have a model act out hidden motives, and write the result as a folder of scenarios.

    Every call is saved as it is made. The same command again goes on from there, and retries what failed.
    Exits with 1 if any scenario could not be written, and 0 if only --max-cost stopped it.

    JSON keys: run, scenarios, discarded, failed, given_up, calls, tokens, cost, stopped.
    """
    from sessions.jobs.tools import ToolRun

    run = ToolRun(
        "simulate",
        Path(out).expanduser(),
        {"model": model, "observer": observer or model},
        scenarios,
        flags.pack_options(
            option,
            category=category and category.strip().lower(),
            templates=templates,
            realisations=realisations,
        ),
        flags.sampling(temperature, max_tokens),
        name,
        attempts,
        concurrency,
        *budget(out, model, max_cost, price),
    )
    carry_out(run, "Simulating", out, f"Run them: otherminds run {shlex.quote(out)} --model M", as_json)
