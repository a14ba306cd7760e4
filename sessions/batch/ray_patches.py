"""Every private part of Ray that is replaced, each for the length of a block.

`tests/batch/test_ray_patches.py` fails when Ray changes one of them, and `pyproject.toml` bounds its version.
"""

import contextlib
import pkgutil
from collections.abc import Iterator
from typing import NamedTuple


class Patch(NamedTuple):
    owner: str
    name: str
    value: object


def _do_nothing(*args: object, **kwargs: object) -> None:
    pass


QUIET_WORKERS = Patch("ray._private.worker", "print_to_stdstream", _do_nothing)
"""Ray reports a lost worker on standard output, whatever `log_to_driver` says."""

STAY_ON_LOOPBACK = Patch("ray._private.ray_constants", "ENABLE_RAY_CLUSTER", False)
"""Otherwise Ray swaps loopback for an address that it finds by pointing a socket at the internet."""

NO_API_SERVER = Patch("ray._private.node:Node", "start_api_server", _do_nothing)
"""That server asks three clouds' metadata services where it is, even with the dashboard turned off."""


@contextlib.contextmanager
def applied(patch: Patch) -> Iterator[None]:
    owner = pkgutil.resolve_name(patch.owner)
    original = getattr(owner, patch.name)
    setattr(owner, patch.name, patch.value)
    try:
        yield
    finally:
        setattr(owner, patch.name, original)
