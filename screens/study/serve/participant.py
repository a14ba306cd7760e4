"""One participant's process. `process.Process` starts it, and its standard output is the screen."""

from __future__ import annotations

import json
import os
import socket
import threading
import traceback
from pathlib import Path
from typing import Any

TICKET = "OTHERMINDS_PARTICIPANT"
"""The variable that says who this is. Unlike a command line, other users cannot read it."""


def main() -> None:
    ticket = json.loads(os.environ.pop(TICKET))
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    threading.Thread(target=_end_with_server, args=(ticket["lifeline"],), daemon=True).start()
    try:
        _run(ticket)
    except Exception:
        with open(ticket["faults"], "a", encoding="utf-8") as log:
            traceback.print_exc(file=log)
    finally:
        os._exit(0)


def _end_with_server(lifeline: int) -> None:
    os.read(lifeline, 1)  # nothing is ever written: it returns when the server ends, however that happens
    os._exit(0)


def _run(ticket: dict[str, Any]) -> None:
    from textual.drivers.web_driver import WebDriver

    from playground.game.fields import Values
    from playground.prompting.prompts import Prompts
    from screens.study.app import StudyApp
    from screens.study.serve.relay import Line
    from sessions.jobs.models import Models
    from sessions.store import Store
    from sessions.store.home import Home
    from sessions.study import Entrant, Study

    class ServedApp(StudyApp):
        CSS_PATH = [f"../{path}" for path in StudyApp.CSS_PATH]  # noqa: RUF012

        async def _show(self, heading: str, text: str, *buttons: str, code: str = "") -> Values:
            if code and isinstance(self._driver, WebDriver):  # the page repeats it where it can be copied
                self._driver.write_meta({"type": "code", "code": code})
            return await super()._show(heading, text, *buttons, code=code)

    home = Home(Path(ticket["data"]), Path(ticket["config"]))
    models = Models(Prompts(home.prompts), Line(socket.socket(fileno=ticket["relay"])).open)
    entrant = Entrant(ticket["pseudonym"], ticket["recruiter"])
    ServedApp(Study.saved(Store(home), ticket["study"]), models, entrant).run()
