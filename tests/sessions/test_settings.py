import json

import pytest

from sessions.store.home import Home
from sessions.store.settings import Settings


@pytest.fixture
def place(home):
    home.mkdir()
    return Home.find()


def test_two_windows_keep_each_others_choices_and_unknown_keys(place):
    place.settings.write_text('{"later": 1}')
    one, other = Settings.load(place), Settings.load(place)
    one.remember(place, player="Ann")
    other.remember(place, model="openai/gpt-4o")
    assert Settings.load(place) == Settings(player="Ann", model="openai/gpt-4o", recent=["openai/gpt-4o"])
    assert json.loads(place.settings.read_text())["later"] == 1


def test_recent_models_are_distinct_and_the_latest_first(place):
    settings = Settings.load(place)
    for spec in ("a/1", "b/2", "baseline", "a/1"):
        settings.remember(place, model=spec)
    assert Settings.load(place).recent == ["a/1", "b/2"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_value_falls_back_alone(place, encoding):
    place.settings.write_text('{"player": "Zoë", "panel": "all", "model": 3, "recent": [1, "a/b"]}', encoding)
    assert Settings.load(place) == Settings(player="Zoë", recent=["a/b"])


def test_a_broken_file_is_kept_for_its_owner(place):
    place.settings.write_text('{"player": "Ann",')
    Settings.load(place).remember(place, theme="light")
    assert place.settings.with_suffix(".broken").read_text() == '{"player": "Ann",'
    assert Settings.load(place).theme == "light"


def test_a_home_that_cannot_be_written_only_forgets(home):
    home.write_text("a file, not a folder")
    settings = Settings.load(Home.find())
    settings.remember(Home.find(), player="Ann")
    assert (settings.player, Settings.load(Home.find())) == ("Ann", Settings())
