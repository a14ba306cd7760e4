"""The log of bugs that an app met."""

import contextlib
import traceback
from pathlib import Path

from playground.game.record import now
from playground.models import redact
from playground.text import clean


def trace_of(error: BaseException) -> str:
    """Its traceback, with no local variable and no key."""
    return redact(clean("".join(traceback.format_exception(error))))


def log_fault(folder: Path, error: BaseException) -> Path:
    """Add the error to the folder's log, if that can be written, and say where the log is."""
    path = folder / "faults.log"
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as log:
            log.write(f"{now()}\n{trace_of(error)}\n")
    return path
