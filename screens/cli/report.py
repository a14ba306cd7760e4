"""`otherminds report`"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from playground.errors import InputError
from screens.cli import flags
from screens.cli.output import paragraph, print_json, say, warn

if TYPE_CHECKING:
    from sessions.reports import Report

_STDOUT = "-"


def command(
    run: flags.Run = None,
    by: Annotated[
        str | None, typer.Option(metavar="SPLIT", help="Split by category (or domain), or by condition.")
    ] = None,
    all_metrics: Annotated[
        bool, typer.Option("--all-metrics", help="Show every metric, not only the headline ones.")
    ] = False,
    forked: Annotated[bool, typer.Option("--forked", help="Give forked games leaderboards too.")] = False,
    agreement: Annotated[
        bool, typer.Option("--agreement", help="Print only the agreement among raters and judges.")
    ] = False,
    html: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write one page with plots, methods and transcripts.")
    ] = None,
    markdown: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write Markdown tables. Give - to print them.")
    ] = None,
    latex: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write LaTeX tables. Give - to print them.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Aggregate saved games into a leaderboard per pack, with 95% intervals.

    A file that cannot be read is named on standard error, and the others are still counted.

    JSON keys, for every metric and group: pack, player, seat, partner, condition, group, rater, metric,
    value, low, high, n, missing, failed, scenarios, numerator, denominator; category too when split by it.
    With --agreement: pack, rubric, field, first, second, coefficient, value, agreed, mean_difference, n.
    """
    from playground.models.keys import Masker
    from sessions.reports import report
    from sessions.store import Store
    from sessions.store.files import write_atomically

    given = {"--html": html, "--markdown": markdown, "--latex": latex}
    targets = {flag: target for flag, target in given.items() if target is not None}
    printed = [flag for flag, target in targets.items() if target == _STDOUT] + ["--json"] * as_json
    printed += ["--agreement"] * (agreement and not as_json)
    if len(printed) > 1:
        raise InputError(f"{printed[0]} and {printed[1]} would both be printed. Give {printed[0]} a file.")
    paths = {flag: _path(flag, target) for flag, target in targets.items() if target != _STDOUT}
    if len(set(paths.values())) < len(paths):
        raise InputError("Two formats would be written to the same file. Give each a file of its own.")

    store = Store()
    found = report(store, run, by=by, forked=forked)
    for problem in found.problems:
        warn(problem)
    if as_json:
        print_json([row._asdict() for row in found.agreement] if agreement else found.records())
    elif agreement:
        _show_agreement(found)
        if not found.agreement:
            paragraph("No item has answers from a person and a second rater. Add some: otherminds review")
    elif not targets:
        _show(found, all_metrics)
    for flag in targets:
        if flag == "--html":
            from screens.web.report import report_page

            text = report_page(found, store, all_metrics)
        else:
            from sessions.reports import markup, tables

            text = (markup.latex if flag == "--latex" else markup.markdown)(
                tables.document(found, all_metrics)
            )
        if flag in paths:
            write_atomically(paths[flag], f"{Masker().mask(text)}\n".encode())
            (warn if printed else say)(f"Wrote {targets[flag]}")
        else:
            say(text)


def _path(flag: str, target: str) -> Path:
    try:
        path = Path(target).expanduser().resolve()
        if not path.exists() or path.is_file():
            return path
    except (OSError, RuntimeError, ValueError):
        pass
    raise InputError(f"{flag} cannot write to '{target}'. Give the name of a file, or - to print it.")


def _show(found: Report, all_metrics: bool) -> None:
    from playground.pack.blocks import Heading, Paragraph
    from sessions.reports import methods, tables, wording

    if not found.packs:
        waiting = f" {methods.exclusions(found)}" if found.playing or found.problems else ""
        paragraph(f"There are no finished games to report on.{waiting} Play one, or use: otherminds run")
        _show_agreement(found)
        return
    for part in found.packs:
        say(part.pack.title, "bold")
        if part.pack.caveat:
            paragraph(part.pack.caveat, "dim")
        for board in part.boards(all_metrics):
            paragraph(f"\n{wording.title(board)}", "bold")
            paragraph(wording.subtitle(board), "dim")
            rows = [
                (label, *(wording.figures(cell.row(column), column[0]) if cell else ()))
                for label, column, cell in wording.lines(board)
            ]
            _aligned((wording.corner(board), *wording.HEADS), rows)
            if board.uneven:
                paragraph(wording.UNEVEN, "dim")
            if (paired := tables.differences(board)).rows:
                paragraph(f"\n{wording.PAIRED}", "dim")
                _aligned(("", *paired.columns[2:]), _nested(paired.rows))
        for block in tables.simplified(part.analyses):
            say()
            if heading := block.text if isinstance(block, Heading) else block.title:
                paragraph(heading, "bold")
            if isinstance(block, Paragraph):
                paragraph(block.text)
            elif not isinstance(block, Heading):
                _aligned(block.columns, block.rows)
        say()
    paragraph(f"{methods.scope(found)} {methods.exclusions(found)}", "dim")
    paragraph("↑ higher is better, ↓ lower. One scenario or one person gives no interval.", "dim")
    _show_agreement(found)


def _show_agreement(found: Report) -> None:
    from playground.pack.blocks import Paragraph, Table
    from sessions.reports import agreement

    for block in agreement.blocks(found.agreement):
        if isinstance(block, Table):
            paragraph(f"\n{block.title}", "bold")
            _aligned(("", *block.columns[2:]), _nested(block.rows))
        else:
            paragraph(f"\n{block.text}", "dim" if isinstance(block, Paragraph) else "bold")


def _nested(rows: Sequence[Sequence[str]]) -> list[Sequence[str]]:
    """The first column becomes a line of its own above the rows that share it."""
    nested: list[Sequence[str]] = []
    for place, (group, label, *rest) in enumerate(rows):
        if place == 0 or rows[place - 1][0] != group:
            nested.append((group,))
        nested.append((f"  {label}", *rest))
    return nested


def _aligned(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Labels, then right-aligned figures. A label that does not fit goes above its figures, uncut."""
    import shutil
    from itertools import zip_longest

    from rich.cells import cell_len

    from playground.text import one_line

    table = [(row[0], *map(one_line, row[1:])) for row in (heads, *rows) if row]
    full = zip_longest(*(row for row in table if len(row) > 1), fillvalue="")
    first, *widths = [max(map(cell_len, column)) for column in full] or [0]
    first = max(0, min(first, shutil.get_terminal_size().columns - sum(widths) - 2 * len(widths)))
    for place, (label, *cells) in enumerate(table):
        indent, label = len(label) - len(label.lstrip(" ")), one_line(label)
        is_head = place == 0 and bool(heads)
        if not cells or indent + cell_len(label) > first:
            paragraph(label, indent=indent)
            indent, label = 0, ""
        if cells:
            padded = (" " * (w + 2 - cell_len(cell)) + cell for cell, w in zip(cells, widths, strict=False))
            lead = " " * indent + label + " " * (first - indent - cell_len(label))
            say(lead + "".join(padded), "dim" if is_head else "")
