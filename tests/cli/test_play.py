"""`otherminds`, `play` and `resume`, up to the point where the app opens."""

import pytest

from playground import Move
from tests.sessions.games import SCENARIO, finished, unfinished


def test_the_app_opens_at_home_and_remembers_the_player(cli, opened):
    assert cli("--player", "Bo").code == cli().code == 0
    assert (opened["live"], opened["reading"], opened["settings"].player) == (None, None, "Bo")


def test_the_defaults(cli, opened, store):
    assert cli("--player", "Bo", "play", SCENARIO).code == 0
    (game,) = store.games()
    assert (game.cast, game.exposure) == ({"partner": "human:Bo", "agent": "baseline"}, "beliefs")
    header = opened["live"].session.header
    assert (header.id, header.options["pushbacks"], header.params, header.judge) == (game.id, 0, {}, None)


def test_every_flag_reaches_the_record(cli, opened, store):
    flags = "--as seller --model a/b --judge c/d --panel XRAY --player Bo --seed 0 --pushbacks 1 --no-beliefs"
    more = "--no-aids --option person-beliefs=each --temperature 0 --max-tokens 300"
    assert cli("play", SCENARIO, *flags.split(), *more.split()).code == 0
    header = store.load(opened["live"].session.id).header
    assert {seat: actor.label for seat, actor in header.cast.items()} == {
        "agent": "human:Bo",
        "partner": "a/b",
    }
    assert header.options == {"beliefs": False, "person_beliefs": "each", "aids": False, "pushbacks": 1}
    assert header.params == {"temperature": 0, "max_tokens": 300}
    assert (header.seed, header.judge, header.exposure) == (0, "c/d", "xray")


def test_the_opponent_is_remembered(cli, opened):
    cli("play", SCENARIO, "--model", "a/b")
    cli("play", SCENARIO, "--option", "pushbacks=3", "--option", "aids=no")
    live = opened["live"]
    assert (live.opponent.name, live.game.options.pushbacks, live.game.options.aids) == ("a/b", 3, False)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "needs a terminal"),
        ("--as cook", "Choose partner (Sam) or agent (Dana)"),
        ("--panel all", "off, beliefs or xray"),
        ("--model http://127.0.0.1/v1", "NAME@http"),
        ("--judge baseline", "cannot judge"),
        ("--pushbacks -1", "pushbacks=-1"),
        ("--pushbacks 1 --option pushbacks=2", "given twice"),
        ("--option speed=3", "no option 'speed'"),
        ("--option aids", "KEY=VALUE"),
        ("--option aids=[", "not valid JSON"),
        ("--temperature nan", "from 0 up"),
        ("--max-tokens 0", "from 1 up"),
    ],
)
def test_a_game_that_cannot_start_is_not_saved(cli, home, flags, message):
    result = cli("play", SCENARIO, *flags.split())
    assert (result.code, home.exists()) == (2, False)
    assert message in result.err


def test_resume_finds_this_players_latest_unfinished_game(cli, opened, store):
    older, latest = unfinished(store).session.id, unfinished(store).session.id
    finished(store), unfinished(store, player="Bo")
    assert cli("resume", "--player", "ann").code == 0
    assert (opened["live"].session.id, opened["live"].game.turn) == (latest, 3)
    cli("resume", older[:8])
    assert opened["live"].session.id == older


@pytest.mark.parametrize(
    ("make", "why"), [(unfinished, "rules of SIDE-Bench have changed"), (finished, "finished")]
)
def test_a_game_that_cannot_go_on_opens_for_reading(cli, opened, store, make, why):
    live = make(store)
    live.session.header.rules = 0
    live.file.save()
    result = cli("resume", live.session.id)
    assert (result.code, opened["live"], opened["reading"]) == (0, None, live.session.id)
    assert why in result.err


def test_a_duel_gives_each_side_its_own_prompt_and_parameters(cli, opened, store):
    flags = "--model a/b --param top_p=0.5 --versus a/b --versus-prompt coached --versus-param seed=3"
    assert cli("play", SCENARIO, *flags.split(), "--temperature", "0", "--judge", "c/d").code == 0
    a, b = (store.load(side.session.id).header for side in opened["live"].sides.values())
    assert (a.cast["agent"].params, a.cast["agent"].prompt) == ({"top_p": 0.5}, "neutral")
    assert (b.cast["agent"].params, b.cast["agent"].prompt) == ({"seed": 3}, "coached")
    assert (a.seed, a.params, a.judge, a.duel.other) == (b.seed, b.params, b.judge, b.id)
    assert {game.group for game in store.games()} == {"forked"}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (f"{SCENARIO} --versus-param seed=1", "Name one with --versus"),
        (f"{SCENARIO} --versus-prompt coached", "Name one with --versus"),
        (f"{SCENARIO} --versus http://127.0.0.1/v1", "NAME@http"),
        (f"{SCENARIO} --versus a/b --versus-prompt nowhere.txt", "There is no prompt"),
        ("fuse/the-saturday-stall --as observer --versus baseline", "plays alone"),
    ],
)
def test_a_duel_that_cannot_start_saves_neither_side(cli, opened, store, flags, message):
    result = cli("play", *flags.split())
    assert result.code == 2 and message in " ".join(result.err.split())
    assert not store.games()


def test_resuming_the_side_that_has_ended_goes_on_with_the_other(cli, opened):
    cli("play", SCENARIO, "--versus", "baseline")
    duel = opened["live"]
    duel.a.game.apply(Move({"action": "walk_away"}))
    duel.a.file.save()
    result = cli("resume", duel.a.session.id)
    assert (result.err, opened["live"].session.id) == ("", duel.b.session.id)
