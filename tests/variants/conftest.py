import pytest

from tests.jobs.support import quitter
from tests.server import Server


@pytest.fixture
def server():
    with Server(quitter) as running:
        yield running


@pytest.fixture
def partner():
    with Server(quitter) as running:
        yield running
