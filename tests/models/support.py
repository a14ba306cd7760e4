import asyncio
import contextlib
import subprocess
import sys
import time

import psutil
import pytest

from playground.models import Message, ModelError, Request

SCHEMA = {
    "type": "object",
    "properties": {"say": {"type": "string", "maxLength": 30}, "price": {"enum": [3000, 3500]}},
    "required": ["say", "price"],
    "additionalProperties": False,
}
ASK = Request((Message("system", "You sell a machine."), Message("user", "Name your price.")), SCHEMA)
KEY = "sk-test-0123456789abcdef"
WHOLE = '{"say": "A fair price.", "price": 3000}'
both_ways = pytest.mark.parametrize("on_text", [None, len], ids=["whole", "streamed"])


async def failure(call):
    with pytest.raises(ModelError) as caught:
        await call
    return caught.value


async def happened(event):
    assert await asyncio.to_thread(event.wait, 60)


def worker_of(model):
    return psutil.Process(model._child._worker.pid)


@contextlib.contextmanager
def parent(code, *arguments):
    """Another Python, in a process group of its own, as a shell would start it."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "-u", "-c", code, *arguments]
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def all_end(processes):
    """Whether they all end. An orphan that nobody has reaped yet has ended too."""
    deadline = time.monotonic() + 30
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            while process.status() != psutil.STATUS_ZOMBIE:
                if time.monotonic() > deadline:
                    process.kill()
                    return False
                with contextlib.suppress(psutil.TimeoutExpired):
                    process.wait(0.02)
    return True
