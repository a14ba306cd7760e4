"""`--KEY VALUE` sets an option of the pack."""

import pytest

import sessions
from tests.sessions.games import SCENARIO


@pytest.mark.parametrize("typed", ["--pushbacks 1", "--pushbacks=1", "--option pushbacks=1"])
def test_each_spelling_sets_the_option_before_or_after_the_set(cli, typed):
    assert cli("run", *typed.split(), SCENARIO, "--model", "baseline").code == 0
    assert cli("run", SCENARIO, "--model", "baseline", *typed.split()).code == 0
    (game,) = sessions.load_games()
    assert game.header.options["pushbacks"] == 1


def test_an_option_may_look_like_a_flag_and_a_value_may_too(cli):
    result = cli("run", "cmv/free-city-buses", "--model", "baseline", "--mode", "Persuade", "--name", "--a")
    assert result.code == 0
    assert sessions.load_games("--a")[0].header.options["mode"] == "persuade"


@pytest.mark.parametrize(
    ("typed", "told"),
    [("--concurency 4", "the flag --concurrency?"), ("--mood sad", "no option 'mood'"), ("--jsno", "--json")],
)
def test_a_mistyped_flag_is_refused(cli, typed, told):
    result = cli("run", SCENARIO, "--model", "baseline", *typed.split())
    assert (result.code, told in result.err, sessions.load_games()) == (2, True, [])
