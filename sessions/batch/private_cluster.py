"""A Ray cluster for one run, on loopback alone.

A process of its own holds it until its input ends, which happens when the run's process does,
however that comes about. It then stops Ray and removes Ray's files.
"""

from __future__ import annotations

import asyncio
import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from importlib import import_module

from playground.errors import OthermindsError
from playground.text import one_line
from sessions.batch import ray_patches

_HOLDER = f"import sys; sys.path[:] = sys.argv[2:]; from {__name__} import hold; hold(int(sys.argv[1]))"
_SETTINGS = {
    # Despite its name, this works on Linux too. Without it Ray listens on every interface, and
    # finds its address by pointing a socket at a public DNS server.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "RAY_USAGE_STATS_ENABLED": "0",
}
_LONGEST_FOLDER = 20
"""Ray's sockets go in its folder, and the path of a socket has about 100 characters at most."""


@contextlib.asynccontextmanager
async def private_cluster(cpus: int) -> AsyncIterator[str]:
    """The address of a new cluster, which ends with the block."""
    holder = subprocess.Popen(
        [sys.executable, "-P", "-c", _HOLDER, str(cpus), *filter(None, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | _SETTINGS,
        start_new_session=True,  # out of reach of Ctrl+C, so that it ends in good order
    )
    with holder:  # leaving closes its input, and waits for it
        assert holder.stdin and holder.stdout
        try:
            kind, _, said = (await asyncio.to_thread(holder.stdout.readline)).decode().partition(" ")
            if kind != "address":
                raise OthermindsError(
                    f"Ray could not start ({one_line(said, 300) or 'its process ended'}). "
                    "Install it again, or leave out --ray."
                )
            yield said.strip()
        finally:
            holder.stdin.close()


def hold(cpus: int) -> None:
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as parent:
        os.dup2(2, 1)
        short = len(tempfile.gettempdir()) <= _LONGEST_FOLDER or os.name == "nt"
        folder = tempfile.mkdtemp(prefix="ray-", dir=None if short else "/tmp")
        try:
            ray = import_module("ray")
            try:
                print("address", _start(cpus, folder), file=parent, flush=True)
                sys.stdin.read()
            finally:
                ray.shutdown(wait_for_processes=True)
        except Exception as error:
            print("error", one_line(f"{type(error).__name__}: {error}"), file=parent, flush=True)
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def _start(cpus: int, folder: str) -> str:
    with ray_patches.applied(ray_patches.NO_API_SERVER):
        context = import_module("ray").init(
            "local",
            num_cpus=cpus,
            num_gpus=0,
            resources={"TPU": 0},  # looking for a TPU would query a cloud's metadata service
            object_store_memory=100 * 2**20,
            include_dashboard=False,
            log_to_driver=False,
            _temp_dir=folder,
            _skip_env_hook=True,
        )
    return str(context.address_info["gcs_address"])
