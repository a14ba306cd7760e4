"""The `otherminds` command. Every failure ends here, as a message and an exit code."""

import gc
import os
import sys
from collections.abc import Sequence

from playground.errors import InputError, OthermindsError
from playground.models import load_keys
from screens.cli.output import warn

GC_THRESHOLDS = (20_000, 1, 50)
"""Starting up makes many objects and no garbage, so the collector looks less often than by default.

Survivors are swept soon after: ten rounds of them at once would stop the screen for 80 ms.
"""


def main(argv: Sequence[str] | None = None) -> int:
    """Exit with 0 on success, 1 when work failed and 2 for bad input."""
    args = list(sys.argv[1:] if argv is None else argv)
    if argv is None:
        gc.set_threshold(*GC_THRESHOLDS)
    try:
        load_keys()
        if not args:  # the app alone needs no parser
            from screens.cli.launch import open_app

            return open_app()
        from screens.cli.parser import dispatch

        return dispatch(args)
    except OthermindsError as error:
        warn(str(error))
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if os.environ.get("OTHERMINDS_DEBUG"):
            import traceback

            warn(traceback.format_exc())
        else:
            warn(f"Unexpected {type(error).__name__}: {error}")
            warn("This is a fault in otherminds or in a pack. Set OTHERMINDS_DEBUG=1 to see where.")
        return 1
