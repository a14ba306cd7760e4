import shutil

import pytest

from tests.release.support import HOME, bring_inputs, serving


@pytest.fixture
def inputs(home):
    """The frozen inputs, in the working folder."""
    bring_inputs()


@pytest.fixture
def released(home, inputs):
    """A copy of the home that the release wrote, as the test's own."""
    return shutil.copytree(HOME, home)


@pytest.fixture
def server():
    with serving() as running:
        yield running
