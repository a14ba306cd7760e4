"""`otherminds report`"""

from pathlib import Path
from typing import Annotated

import typer

from playground.errors import InputError
from playground.models.keys import Masker
from screens.cli import flags
from screens.cli.output import paragraph, print_json, say, warn
from screens.cli.report_text import print_references, print_report, print_sections
from sessions.reports import markup, report
from sessions.reports.document import document
from sessions.store import Store
from sessions.store.files import write_atomically

_STDOUT = "-"


def command(
    run: flags.Run = None,
    by: Annotated[
        str | None,
        typer.Option(
            metavar="SPLIT", help="Split by category (or domain), condition, power, tension or difficulty."
        ),
    ] = None,
    all_metrics: Annotated[
        bool, typer.Option("--all-metrics", help="Show every metric, not only the headline ones.")
    ] = False,
    forked: Annotated[bool, typer.Option("--forked", help="Give forked games leaderboards too.")] = False,
    abstain_credit: Annotated[
        float | None, typer.Option(metavar="SHARE", help="Score abstentions at this, from 0 to 1.")
    ] = None,
    agreement: Annotated[
        bool, typer.Option("--agreement", help="Print only the agreement among raters and judges.")
    ] = False,
    references: Annotated[
        bool, typer.Option("--references", help="Print only the deaf, blind and oracle references.")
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
    value, low, high, n, missing, failed, scenarios, numerator, denominator, scenario_source, study, arm;
    category, power, tension or difficulty too when split by it.
    With --agreement: pack, rubric, field, first, second, coefficient, value, agreed, mean_difference, n.
    """
    # Imported here because `otherminds --help` loads every command's module.
    given = {"--html": html, "--markdown": markdown, "--latex": latex}
    targets = {flag: target for flag, target in given.items() if target is not None}
    printed = [flag for flag, target in targets.items() if target == _STDOUT]
    printed += [flag for flag, on in (("--agreement", agreement), ("--references", references)) if on]
    if as_json and not (agreement or references):
        printed.append("--json")
    if len(printed) > 1:
        raise InputError(f"{printed[0]} and {printed[1]} would both be printed. Give {printed[0]} a file.")
    paths = {flag: _path(flag, target) for flag, target in targets.items() if target != _STDOUT}
    if len(set(paths.values())) < len(paths):
        raise InputError("Two formats would be written to the same file. Give each a file of its own.")

    store = Store()
    found = report(store, run, by=by, forked=forked, abstain_credit=abstain_credit)
    doc = document(found, store, all_metrics)
    for problem in found.problems:
        warn(problem)
    if as_json:
        print_json([row._asdict() for row in found.agreement] if agreement else found.records(references))
    elif agreement:
        print_sections(doc.about("agreement"))
        if not found.agreement:
            paragraph("No item has answers from a person and a second rater. Add some: otherminds review")
    elif references:
        print_references(found)
    elif not targets:
        print_report(found, doc)
    for flag in targets:
        if flag == "--html":
            from screens.web.report import report_page  # Jinja takes 45 ms to import

            text = report_page(doc)
        else:
            draw = markup.latex if flag == "--latex" else markup.markdown
            text = draw(markup.for_paper(doc))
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
