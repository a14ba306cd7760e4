"""`otherminds check`"""

from dataclasses import asdict
from typing import Annotated

import typer

from playground.text import counted
from scenario_packs import check_scenarios
from screens.cli import flags
from screens.cli.output import paragraph, print_json, say, warn
from sessions.store.home import Home


def command(
    selections: Annotated[
        list[str], typer.Argument(metavar="SET...", help="pack, pack:tag, a scenario or a folder.")
    ],
    as_json: flags.Json = False,
) -> None:
    """Validate and verify scenarios.

    Exits with 2 if any of them fails. A warning is not a failure.

    JSON keys: id, ok, problems, summary.
    """
    folders = Home.find().scenario_folders
    results = list(dict.fromkeys(result for each in selections for result in check_scenarios(each, folders)))
    failed = [result.id for result in results if not result.ok]
    if as_json:
        print_json(map(asdict, results))
    else:
        for result in results:
            say(f"{'ok' if result.ok else 'FAIL':<6}{result.id}", "" if result.ok else "bold")
            if result.summary:
                paragraph(result.summary, "dim", indent=6)
            for problem in result.problems:
                say(f"      {problem}")
    if failed:
        warn(f"{len(failed)} of {counted(len(results), 'scenario')} failed: {', '.join(failed)}")
        raise typer.Exit(2)
    if not as_json:
        say(f"\n{counted(len(results), 'scenario')} passed.")
