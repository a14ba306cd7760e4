"""By seeded simulation: intervals hold the truth, and tests keep their level."""

import pytest

from benchmarks import coverage
from playground.metrics import Sample, aggregate
from playground.metrics.significance import holm

TRIALS = 200


@pytest.mark.parametrize("size", [10, 40])
def test_intervals_hold_the_truth_nine_times_in_ten(size):
    found = {name: coverage.coverage(world, size, TRIALS) for name, world in coverage.WORLDS.items()}
    found |= coverage.difference_coverage(size, TRIALS)
    assert {name: share for name, share in found.items() if share < 0.9} == {}


def test_the_tests_keep_their_level():
    """Three standard errors above 0.05 is 0.096."""
    assert {name: share for name, share in coverage.false_alarms(10, TRIALS).items() if share > 0.096} == {}


def test_none_in_twenty_three_is_not_certainty():
    found = aggregate(Sample(0, f"s{n}") for n in range(23))
    assert (found.value, found.low) == (0, 0)
    assert 0.08 < found.high < 0.16


def test_holm():
    assert holm([0.01, None, 0.04, 0.03, 0.6]) == pytest.approx([0.04, None, 0.09, 0.09, 0.6])
