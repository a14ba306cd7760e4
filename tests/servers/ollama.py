"""A real Ollama on a loopback port of its own, serving SmolLM2-135M-Instruct."""

import asyncio
import contextlib
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

from playground.models import download, parse_spec
from playground.models.weights import locate

NAME = "smol"
CONTEXT = 2048
WEIGHTS = "local:HuggingFaceTB/SmolLM2-135M-Instruct"
INSTALLED_BY_CI = Path(__file__).parents[2] / ".ollama_cache" / "bin"
# With more threads than free cores, Ollama slows to a crawl.
MODELFILE = '''FROM ./weights
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_thread 1
'''


def find_program():
    return shutil.which("ollama") or shutil.which("ollama", path=INSTALLED_BY_CI)


@contextlib.contextmanager
def serving(program, folder):
    """Yields the server's address. All its files are in `folder`, and it has none of the user's settings."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    env = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "OLLAMA_HOST": f"127.0.0.1:{port}",
        "OLLAMA_MODELS": str(folder / "models"),
        "OLLAMA_CONTEXT_LENGTH": str(CONTEXT),
        "OLLAMA_NO_CLOUD": "1",
    }
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen([program, "serve"], env=env, stdout=output, stderr=output)
    try:
        _wait_until_listening(server, log)
        _import_model(program, folder, env)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.terminate()  # it stops its own runner
        try:
            server.wait(30)
        except subprocess.TimeoutExpired:
            server.kill()
            server.wait()


def _wait_until_listening(server, log):
    deadline = time.monotonic() + 120
    while "Listening on" not in (said := log.read_text()):
        assert server.poll() is None and time.monotonic() < deadline, f"Ollama did not start:\n{said}"
        time.sleep(0.05)


def _import_model(program, folder, env):
    done = folder / "imported"
    if done.exists():
        return
    asyncio.run(download(WEIGHTS))
    # The hub's cache holds links, which Ollama does not import.
    shutil.copytree(locate(parse_spec(WEIGHTS)), folder / "weights", dirs_exist_ok=True)
    (folder / "Modelfile").write_text(MODELFILE)
    command = [program, "create", NAME, "--quantize", "q8_0"]
    created = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=600)
    assert created.returncode == 0, created.stderr[-1000:]
    shutil.rmtree(folder / "weights")
    done.touch()
