import pytest

from playground import InputError
from sessions.play.live import LiveGame, open_to_read
from tests.sessions.games import finished, start, unfinished


def test_only_the_first_game_of_a_scenario_is_a_first_attempt(store):
    games = [start(store, player, panel="off").session for player in ("Ann", " ann ", "Bo")]
    assert [game.group for game in games] == ["blind", "exposed", "blind"]
    assert [game.header.first_attempt for game in games] == [True, False, True]
    # Ann's first game is unfinished, and she could bring to it what she learns in her second.
    assert [store.load(game.id).group for game in games] == ["exposed", "exposed", "blind"]


def test_reading_anyones_game_uses_up_the_first_attempt(store):
    open_to_read(store, finished(store).session.id, "Bo")
    assert start(store, "Bo").session.header.first_attempt is False


def test_exposure_is_the_most_that_was_seen(store):
    live = start(store, panel="off")
    recorded = []
    for level in ("off", "beliefs", "xray", "off"):
        live.session.expose(level)
        live.file.save()
        recorded.append(store.load(live.session.id).header.exposure)
    assert recorded == ["off", "beliefs", "xray", "xray"]


@pytest.mark.parametrize(
    ("make", "reveal", "viewer", "exposure"),
    [(unfinished, False, "partner", "off"), (unfinished, True, None, "xray"), (finished, True, None, "off")],
)
def test_reading_exposes_only_an_unfinished_game_that_is_revealed(store, make, reveal, viewer, exposure):
    game = make(store, panel="off").session.id
    assert open_to_read(store, game, "Ann", reveal)[1] == viewer
    assert store.load(game).header.exposure == exposure


def test_a_game_resumes_at_its_last_move(store):
    live = unfinished(store)
    resumed = LiveGame.resume(store, live.session.id[:6])
    assert (resumed.seat, resumed.game.turn, resumed.game.ask) == ("partner", 3, live.game.ask)


@pytest.mark.parametrize("typed", ["agent", "DANA", "seller"])
def test_a_seat_by_id_name_or_role(store, typed):
    assert start(store, seat=typed).seat == "agent"


@pytest.mark.parametrize(
    "choice", [{"seat": "cook"}, {"judge": "baseline"}, {"options": {"pushbacks": -1}}, {"player": " "}]
)
def test_a_refused_start_saves_nothing_and_keeps_the_first_attempt(store, choice):
    with pytest.raises(InputError):
        start(store, **choice)
    assert store.games() == []
    assert start(store).session.header.first_attempt
