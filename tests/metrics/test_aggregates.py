import random
import statistics
import subprocess
import sys

import pytest

from playground.errors import InputError
from playground.metrics import Estimate, Sample, aggregate, paired_difference


def spread(count=100):
    draw = random.Random(1)
    return [Sample(draw.gauss(0, 1), f"s{n}") for n in range(count)]


def test_the_interval_is_close_to_the_normal_one():
    found = aggregate(samples := spread())
    error = statistics.pstdev(s.value for s in samples) / 10
    assert found.low == pytest.approx(found.value - 1.96 * error, abs=0.015)
    assert found.high == pytest.approx(found.value + 1.96 * error, abs=0.015)


def test_the_seed_decides_and_order_does_not():
    assert aggregate(spread()) == aggregate(reversed(spread())) != aggregate(spread(), seed=1)


def test_repeating_a_scenario_does_not_narrow_the_interval():
    assert aggregate(spread(10) * 20)[:3] == pytest.approx(aggregate(spread(10))[:3])


def test_one_cluster_gives_no_interval():
    assert aggregate([]) == Estimate(None, None, None, 0)
    assert aggregate([Sample(0, "s"), Sample(1, "s")]) == (0.5, None, None, 2)
    assert aggregate([Sample(0, "s", "ann"), Sample(1, "t", "ann")]) == (0.5, None, None, 2)
    assert aggregate([Sample(0, "s", "ann"), Sample(1, "s", "bob")]) == (0.5, None, None, 2)


def test_participants_are_resampled_too():
    games = [Sample(person % 2, f"s{n}", f"p{person}") for n in range(20) for person in range(4)]
    alone = aggregate(game._replace(participant=None) for game in games)
    assert 0.4 < alone.low < alone.high < 0.6
    assert aggregate(games)[:3] == (0.5, 0, 1)


def test_rates_pool_their_counts():
    assert aggregate([Sample(1, "s", out_of=1), Sample(0, "t", out_of=9)]).value == 0.1
    assert aggregate([Sample(0, "s", out_of=0)]).value is None


def test_pairing_removes_what_the_scenarios_share():
    pairs = [(s._replace(value=s.value + 0.1), s) for s in spread()]
    assert paired_difference(pairs) == pytest.approx((0.1, 0.1, 0.1, 100))


def test_bad_samples_are_refused():
    with pytest.raises(InputError, match="finite"):
        aggregate([Sample(float("nan"), "s")])
    with pytest.raises(InputError, match="one scenario"):
        paired_difference([(Sample(1, "s"), Sample(1, "t"))])


def test_importing_the_library_leaves_numpy_alone():
    code = "import sys; from playground.metrics import *; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_people_who_each_played_one_scenario_are_not_resampled_twice():
    values = [(n % 7, f"s{n}") for n in range(40)]
    alone = aggregate(Sample(value, scenario) for value, scenario in values)
    assert aggregate(Sample(value, scenario, f"p-{scenario}") for value, scenario in values) == alone
