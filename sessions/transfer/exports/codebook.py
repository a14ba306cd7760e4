"""What every column and metric of an export means."""

from collections.abc import Iterable, Iterator, Mapping

from playground.metrics.declare import Metric
from playground.pack import AnyPack
from playground.text import one_line
from sessions.transfer.exports.tables import TABLES

_READING = """\
Each table comes as CSV and as JSON Lines, in UTF-8. Join them on `session`, `seat` and `turn`.

- A missing value is empty in CSV and `null` in JSON Lines. It is never 0.
- Booleans are `TRUE` and `FALSE`. Times are ISO 8601, in UTC.
- In CSV, text that would be read as a formula or as missing (`=1+1`, `NA`) has an apostrophe put before
  it, as has text that starts with one, and an id that looks like a number. Remove one leading apostrophe
  to get the text back. JSON Lines need no such step.
- Control characters are removed, and keys are replaced by `[key]`."""


def codebook(rows: Mapping[str, int], packs: Iterable[AnyPack], problems: Iterable[str]) -> str:
    """In Markdown. `rows` counts each table's rows."""
    parts = ["# Codebook", _READING]
    if listed := "\n".join(f"- {one_line(problem)}" for problem in problems):
        parts += ["## Left out", listed]
    for table in TABLES:
        key = ", ".join(f"`{name}`" for name in table.key)
        parts += [
            f"## {table.name}.csv",
            f"One row per {table.row}. Key: {key}. Rows: {rows[table.name]:,}.",
            _grid(("Column", "Type", "Meaning"), ((f"`{c.name}`", c.kind, c.meaning) for c in table.columns)),
        ]
    for pack in packs:
        heads = ("Metric", "Range", "Better", "Definition")
        parts += [f"## Metrics of {pack.title} (`{pack.name}`)", pack.caveat]
        parts.append(_grid(heads, map(_metric, pack.metrics)))
    return "\n\n".join(filter(None, parts)) + "\n"


def _metric(metric: Metric) -> tuple[str, ...]:
    low, high = (None if end is None else f"{end:g}" for end in (metric.low, metric.high))
    span = f"{low} to {high}" if low and high else f"from {low}" if low else f"up to {high}" if high else ""
    return f"`{metric.name}`", span, metric.better or "", " ".join([metric.definition, *_notes(metric)])


def _notes(metric: Metric) -> Iterator[str]:
    if metric.rated:
        yield "It has a rater."
    if metric.rate:
        yield "It is a rate, with a numerator and a denominator."
    if metric.ours:
        yield "This definition is ours, not the published benchmark's."


def _grid(heads: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = (heads, ("---",) * len(heads), *rows)
    cells = ([one_line(cell).replace("|", r"\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)
