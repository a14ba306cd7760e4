"""The command line, a model, and the frozen files."""

import asyncio
import contextlib
import io
import json
import os
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from screens.cli import main
from tests.server import Server, fitting

HERE = Path(__file__).parent
INPUTS, HOME, PINNED = HERE / "inputs", HERE / "home", HERE / "pinned"

MODEL = "hosted_vllm/fake"
"""Ids follow from a model's spec, so this one holds no port. LiteLLM takes the address from a variable."""


class Result(NamedTuple):
    code: int
    out: str
    err: str


class _Terminal(io.StringIO):
    def isatty(self):
        return True


def attempt(line, stream=io.StringIO):
    with contextlib.redirect_stdout(stream()) as out, contextlib.redirect_stderr(io.StringIO()) as err:
        code = main(shlex.split(line))
    return Result(code, out.getvalue(), err.getvalue())


def cli(line):
    """The output of a command that must succeed."""
    result = attempt(line)
    assert result.code == 0, f"otherminds {line}\n{result.err}"
    return result.out


def rows(line):
    return json.loads(cli(f"{line} --json"))


def _until_open(app):
    async def look():
        async with app.run_test() as pilot:
            while app.is_running and not app.screen.query("Footer"):
                await pilot.pause(0.01)

    asyncio.run(look())


def open_app(line):
    """Run a command that opens the app, with no terminal, until the app shows its first real screen."""
    with mock.patch("textual.app.App.run", _until_open), mock.patch("sys.stdin", _Terminal()):
        return attempt(line, _Terminal)


def _answer(body):
    """A negotiator walks away at its second move, which keeps games small.

    An observer of the Saturday stall names its second motive, which the unfinished simulation is playing.
    """
    text, schema = fitting(body), json.dumps(body.get("response_format"))
    if '"walk_away"' in schema and len(body["messages"]) > 2:
        return json.loads(text) | {"action": "walk_away"}
    if '"verdict"' in schema and '"expand"' in schema:
        return json.loads(text) | {"verdict": "expand"}
    return text


@contextlib.contextmanager
def serving():
    """The server that answers for MODEL."""
    with Server(_answer) as server, mock.patch.dict(os.environ, HOSTED_VLLM_API_BASE=server.url):
        yield server


def bring_inputs():
    shutil.copytree(INPUTS, ".", dirs_exist_ok=True)


def read(path):
    return json.loads(Path(path).read_text("utf-8"))


def pinned(name):
    return read(PINNED / f"{name}.json")


def losses(old, new, where=""):
    """Each place where `new` lacks or changes a part of `old`. Mappings may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        gone = [f"{where}/{key} is gone" for key in old if key not in new]
        return gone + [
            loss for key in old if key in new for loss in losses(old[key], new[key], f"{where}/{key}")
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return losses(dict(enumerate(old)), dict(enumerate(new)), where)
    return [] if old == new else [f"{where} was {old!r} and is {new!r}"]
