import os
import socket
from urllib.parse import urlsplit

import pytest

from playground.models import open_model
from tests.models import wire
from tests.models.support import KEY
from tests.server import Server


@pytest.fixture
def server():
    with Server() as server:
        yield server


@pytest.fixture
async def opened(tmp_path, monkeypatch):
    """Opens models, and closes them after the test."""
    monkeypatch.setenv("OTHERMINDS_CACHE", str(tmp_path / "cache"))
    models = []

    def open_(spec, **options):
        models.append(open_model(spec, **options))
        return models[-1]

    yield open_
    for model in models:
        await model.aclose()


@pytest.fixture
def only_our_server(server, monkeypatch):
    """Every provider's address is the server's, and no other can be looked up or connected to."""
    ours, strays = ("127.0.0.1", urlsplit(server.url).port), []
    connect, look_up = socket.socket.connect, socket.getaddrinfo

    def allow(address):
        if tuple(address[:2]) != ours:
            strays.append(address)
            raise OSError("Only the test's own server may be contacted.")

    monkeypatch.setattr(socket.socket, "connect", lambda self, to: allow(to) or connect(self, to))
    monkeypatch.setattr(socket, "getaddrinfo", lambda *to, **how: allow(to) or look_up(*to, **how))
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    for provider in wire.EVERY:
        monkeypatch.setenv(provider.variable, server.url.removesuffix("/v1") + provider.suffix)
    for name in ("OPENAI", "ANTHROPIC", "GEMINI", "GROQ", "DEEPSEEK", "XAI", "OPENROUTER"):
        monkeypatch.setenv(f"{name}_API_KEY", KEY)
    yield
    assert strays == []


@pytest.fixture
def answering(server, opened, only_our_server):
    """A model whose provider gives this answer. LiteLLM may also ask Ollama to describe the model."""

    def model(provider, answer, spec=None):
        server.responder = lambda body: answer if wire.chat(body) else wire.whole({})
        return opened((spec or provider.spec).format(url=server.url))

    return model
