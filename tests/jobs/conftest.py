import pytest

from playground.prompting.caller import Patience
from tests.cli.conftest import cli, store  # noqa: F401
from tests.jobs.support import quitter
from tests.server import Server


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("sessions.jobs.runner.PATIENCE", Patience(1, 10, first_wait=0.001))
    with Server(quitter) as running:
        yield running
