"""Writes the reference pages from the code that they describe. Run it with `make docs`."""

import inspect
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import typer

from playground.metrics import Metric
from playground.pack import AnyPack
from scenario_packs import get_pack, pack_names
from screens.cli.parser import build

FOLDER = Path(__file__).parent
_GENERATED = "<!-- Written by docs/generate.py. Change the code, then run `make docs`. -->"
_COMMANDS = """\
# Commands

`otherminds` alone opens the app. Scripts can rely on the names, JSON keys and exit codes below: \
more may be added, and none is renamed.

| Exit code | Meaning |
|---|---|
| 0 | Success |
| 1 | Work failed, as when a judge cannot be reached or a file cannot be written |
| 2 | Bad input. The message names the cause and the fix |
| 130 | Interrupted with Ctrl+C |

With `--json`, standard output holds one JSON list and nothing else. Messages go to standard error. \
All output has its control characters removed and its keys masked. An unexpected error prints no \
traceback unless `OTHERMINDS_DEBUG=1` is set.

| Argument | Forms |
|---|---|
| `SCENARIO` | `pack/id`, or a file |
| `SET` | `pack`, `pack:tag`, a scenario, or a folder |
| `ID` | A game's id, or any start of it that is unique |
| `M` | A LiteLLM name such as `openai/gpt-5.5`, `NAME@http://host:port/v1`, `local`, `local:medium`, \
`local:small`, `local:OWNER/REPO`, `local:OWNER/REPO:FILE`, `local:PATH`, or `baseline` |"""
_METRICS = """\
# Metrics

A score is a pure function of a saved game, and is given for each seat. One that cannot be worked out \
is missing, with a reason; it is never 0. A game that did not reach its end has no scores.

A **rated** metric comes from a rating, and names its rater. A **rate** carries its numerator and \
denominator. **(ours)** marks a definition that fills a gap in the published description."""


def pages() -> dict[Path, str]:
    packs = [get_pack(name) for name in pack_names()]
    root = typer.main.get_command(build())
    commands = [_COMMANDS, *_command("otherminds", root), "## Pack options", *map(_options, packs)]
    metrics = [_METRICS, *map(_metrics, packs)]
    return {
        FOLDER / name: "\n\n".join([_GENERATED, *parts]) + "\n"
        for name, parts in (("commands.md", commands), ("metrics.md", metrics))
    }


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells) + " |"

    return "\n".join([line(heads), "|" + "---|" * len(heads), *map(line, rows)])


def _command(path: str, command: Any) -> Iterator[str]:
    arguments, rows = [], []
    for param in command.params:
        metavar = param.metavar or ""
        if param.param_type_name == "argument":
            arguments.append(name := metavar or param.name.upper())
        else:
            name = f"{param.opts[0]} {metavar}".strip()
        rows.append((f"`{name}`", param.help or ""))
    yield f"## `{' '.join([path, *arguments])}`"
    yield from (" ".join(part.split()) for part in inspect.cleandoc(command.help or "").split("\n\n"))
    if rows:
        yield _table(("Takes", "Meaning"), rows)
    for name, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{path} {name}", inner)


def _options(pack: AnyPack) -> str:
    rows = (
        (
            f"`{name}`",
            "" if field.is_required() else f"`{json.dumps(field.get_default(call_default_factory=True))}`",
            field.description or "",
        )
        for name, field in pack.options_type.model_fields.items()
    )
    return (
        f"### {pack.title} (`{pack.name}`)\n\nSet these with `--option KEY=VALUE` or `--KEY VALUE`. "
        "A pack may choose another default to suit the scenario or the seat that a person takes.\n\n"
        + _table(("Key", "Default", "Meaning"), rows)
    )


def _metrics(pack: AnyPack) -> str:
    table = _table(("Metric", "Range", "Better", "Kind", "Definition"), map(_metric, pack.metrics))
    return "\n\n".join(part for part in (f"## {pack.title} (`{pack.name}`)", pack.caveat, table) if part)


def _metric(metric: Metric) -> tuple[str, ...]:
    if metric.low is None:
        span = "any" if metric.high is None else f"up to {metric.high:g}"
    else:
        span = f"{metric.low:g} or more" if metric.high is None else f"{metric.low:g} to {metric.high:g}"
    kind = ", ".join(word for word, holds in (("rated", metric.rated), ("rate", metric.rate)) if holds)
    definition = metric.definition + " **(ours)**" * metric.ours
    return f"`{metric.name}`", span, metric.better or "neither", kind, definition


if __name__ == "__main__":
    for page, text in pages().items():
        page.write_text(text, "utf-8")
