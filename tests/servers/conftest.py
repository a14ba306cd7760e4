import os

import pytest
from filelock import FileLock

from tests.servers.ollama import find_program, serving


@pytest.fixture(scope="module")
def ollama_server(tmp_path_factory):
    """Workers share one imported model and take turns, so that there is one server at a time."""
    program = find_program()
    if program is None:
        if os.environ.get("REQUIRE_OLLAMA"):
            pytest.fail("REQUIRE_OLLAMA is set, and ollama was not found.")
        pytest.skip("Ollama is not installed; .ci/run installs it")
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "ollama"
    folder.mkdir(exist_ok=True)
    with FileLock(folder / "lock"), serving(program, folder) as address:
        yield address


@pytest.fixture
def ollama(ollama_server, home, monkeypatch):
    """The server's address, which LiteLLM is told after `home` has cleared the machine's."""
    monkeypatch.setenv("OLLAMA_API_BASE", ollama_server)
    return ollama_server
