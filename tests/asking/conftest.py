import pytest

from playground.prompting.caller import Patience
from tests.server import Server


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("sessions.jobs.runner.PATIENCE", Patience(0, 0, first_wait=0))
    with Server() as running:
        yield running
