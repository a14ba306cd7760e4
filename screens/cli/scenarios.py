"""`otherminds scenarios`"""

from typing import Annotated

import typer

from playground.text import counted
from scenario_packs import find_scenarios
from screens.cli import flags
from screens.cli.output import paragraph, print_json, table, warn
from sessions.store.home import Home


def command(
    selection: Annotated[
        str | None,
        typer.Argument(metavar="[SET]", help="pack, pack:tag, a scenario or a folder. By default all."),
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """List scenarios, giving none of their secrets away.

    A file that cannot be read is named on standard error, and the others are still listed.

    JSON keys: id, pack, title, setting, tags, seats.
    """
    problems: list[str] = []
    found = find_scenarios(selection, Home.find().scenario_folders, problems.append)
    for problem in problems:
        warn(problem)
    if problems and not found:
        raise typer.Exit(2)
    if as_json:
        print_json(
            {
                "id": listed.id,
                "pack": listed.pack.name,
                "title": listed.scenario.title,
                "setting": listed.scenario.setting,
                "tags": listed.scenario.all_tags,
                "seats": [seat.id for seat in listed.pack.roles(listed.scenario)],
            }
            for listed in found
        )
        return
    rows = ((each.id, " · ".join([each.scenario.title, *each.scenario.all_tags])) for each in found)
    table(rows, ("ID", "TITLE AND TAGS"))
    paragraph(f"\n{counted(len(found), 'scenario')}. Start one with: otherminds play ID", "dim")
