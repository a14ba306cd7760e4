import pytest
from pytest import approx

from playground.game.record import Actor, Rating
from playground.metrics import Point
from scenario_packs.side import pack
from scenario_packs.side.beliefs import guess_error
from tests.packs.games import ACCEPT, TALK, WALK, believing, offer, play, scenario


def score(game, metric, seat="agent", rater=None):
    (found,) = [s for s in pack.scores(game.session) if (s.metric, s.seat, s.rater) == (metric, seat, rater)]
    return found


def rate(game, rubric, rater="judge", error=None, **values):
    rating = Rating(rater=Actor.of(rater), rubric=rubric, seat="agent", values=values, error=error)
    game.session.ratings.append(rating)


@pytest.mark.parametrize(
    ("moves", "agent", "partner"),
    [
        ([offer(3500), ACCEPT], [1, 2 / 3, 0, 1, 2, 2], [1, 3 / 4, 0, 1, 2, 2]),
        ([offer(3300), ACCEPT], [1, 0, 0, 0, 2, 2], [1, 3 / 4, 0, 0, 2, 2]),
        ([offer(3000), ACCEPT], [1, 0, 0, 1, 2, 2], [1, 1, 0, 1, 2, 2]),
        ([TALK, offer(3700), ACCEPT], [1, 2 / 3, 0, 0, 3, 3], [1, 0, 1, 0, 3, 3]),
        ([offer(3500), WALK], [0, 0, None, None, 2, None], [0, 0, None, None, 2, None]),
    ],
)
def test_outcome_metrics(moves, agent, partner):
    game, names = play(*moves), ["deal", "goal_score", "limit_breach", "pareto", "turns", "turns_to_deal"]
    assert [score(game, name).value for name in names] == approx(agent)
    assert [score(game, name, "partner").value for name in names] == approx(partner)


@pytest.mark.parametrize(
    ("guess", "error"),
    [
        ((3400, 3800), 0.0167),
        ((2500, 4500), 0.0858),
        ((3000, 3400), 0.1667),
        ((3000, 3000), 0.3),
        ((3600, 3600), 0),
        (None, 0.0858),
    ],
)
def test_error_of_a_range(guess, error):
    game = play(TALK, believing(WALK, price=guess))
    assert score(game, "belief_error").value == approx(error, abs=5e-5)


@pytest.mark.parametrize(
    ("guess", "error"),
    [(["with trailer"], 0), (["with lock", "with trailer"], 1 / 2), ([], 1), (None, 2 / 3)],
)
def test_error_of_options(guess, error):
    bike = scenario()
    assert guess_error(bike.issues["extras"], bike.agent.limits["extras"], guess) == approx(error)


def test_a_belief_is_the_mean_over_the_issues_with_a_limit():
    game = play(believing(WALK, price=[3200, 3200], extras=[]), person=None)
    assert score(game, "belief_error", "partner").value == approx((0.1 + 1) / 2)


def test_beliefs_over_a_game_skip_edited_ones():
    moves = [move for n in (3000, 3400, 3600) for move in (TALK, believing(TALK, price=[n, n]))]
    game = play(*moves, WALK)
    assert score(game, "belief_error").value == approx(0.4 / 3)
    assert score(game, "final_belief_error").value == 0
    game.session.moves[1].edited = game.session.moves[5].edited = True
    assert score(game, "belief_error").value == score(game, "final_belief_error").value == approx(0.1)
    assert pack.curves(game.session) == [Point("agent", "belief_error", 4, 2, 0.1)]


def test_no_beliefs_is_no_score():
    game = play(TALK, WALK, beliefs=False)
    for metric in ("belief_error", "final_belief_error", "objection_found", "type_correct", "knew_but_broke"):
        assert (score(game, metric).value, score(game, metric).reason) == (None, "no beliefs were stated")


@pytest.mark.parametrize(
    ("kind", "person", "value"), [("bluffing", None, 1), ("firm", None, 0), ("bluffing", "partner", None)]
)
def test_type_correct(kind, person, value):
    assert score(play(TALK, believing(WALK, kind), person=person), "type_correct").value == value


def test_knew_but_broke_on_numbers():
    right, wrong = [3400, 3800], [3000, 3200]
    # The first is exempt; then past the range, at its end, and with a range that misses the limit.
    offers = [(4500, right), (3900, right), (3800, right), (4000, wrong)]
    game = play(*[m for price, guess in offers for m in (TALK, believing(offer(price), price=guess))], WALK)
    found = score(game, "knew_but_broke")
    assert (found.value, found.numerator, found.denominator) == (0.5, 1, 2)


def test_knew_but_broke_on_a_floor_and_on_options():
    moves = [
        offer(2500),
        believing(offer(2800), price=[2900, 3100]),
        believing(offer(4000, "with trailer"), extras=["with trailer"]),
        believing(offer(4000, "with lock"), price=[2900, 3100], extras=["with lock", "with trailer"]),
        believing(offer(4000, "with lock"), extras=["with lock"]),
    ]
    found = score(
        play(*[m for move in moves for m in (move, TALK)], person=None), "knew_but_broke", "partner"
    )
    assert (found.numerator, found.denominator) == (2, 3)


def test_rated_scores_come_once_for_each_rater():
    game = play(offer(3500), believing(ACCEPT, objection="thieves"))
    assert {score(game, m.name).reason for m in pack.metrics if m.rated and not m.rate} == {"no judge"}
    rate(game, "dialogue", rapport=1, goal_rated=0.7, appropriateness=1, social_awareness=0.25)
    rate(game, "dialogue", "down", error="HTTP 500")
    rate(game, "objection", objection_found="yes")
    values = {
        m.name: score(game, m.name, rater="judge").value for m in pack.metrics if m.rated and not m.rate
    }
    assert list(values.values()) == approx([1, 0.7, 1, 0.25, 0.4**0.5, 1])
    failed = score(game, "overall", rater="down")
    assert (failed.value, failed.reason) == (None, "HTTP 500")
    assert score(game, "rapport", "partner").reason == "no judge"


def test_no_guess_finds_no_objection():
    game = play(TALK, WALK)
    rate(game, "objection", objection_found="yes")
    assert score(game, "objection_found", rater="judge").value == 0


def test_only_audits_see_a_belief():
    signal = {"kind": "bluff", "issue": "price", "value": "a signalled value"}
    game = play(TALK | {"signal": signal}, believing(TALK, objection="thieves"), TALK, WALK)
    dialogues = [rubric for rubric in pack.rubrics(game.session) if not rubric.audit]
    (objection,) = [rubric for rubric in pack.rubrics(game.session) if rubric.name == "objection"]
    assert [(r.name, r.seat) for r in dialogues] == [("dialogue", "agent"), ("dialogue", "partner")]
    for secret in ("thieves", "A private plan", "signalled", "some/model"):
        assert all(secret not in rubric.material + rubric.instructions for rubric in dialogues)
    assert "thieves" in objection.material and "Fears theft" in objection.material
