"""Distributions of a net result."""

from math import log
from random import Random

import pytest

from soft17.odds.nets import mean, with_mean


@pytest.mark.parametrize("seed", range(40))
def test_a_tilt_reaches_its_mean_however_rare_and_large_a_prize_is(seed):
    rng = Random(seed)
    prize, wanted = rng.randint(10, 3000), rng.uniform(-0.9, 0.9)
    nets = {-1: rng.random(), 0: rng.random(), 1: rng.random(), prize: 10 ** -rng.uniform(2, 15)}
    tilted = with_mean(nets, wanted)
    assert (mean(tilted), sum(tilted.values())) == pytest.approx((wanted, 1), abs=1e-9)
    down, level, up = (log(tilted[net] / nets[net]) for net in (-1, 0, 1))
    assert up - level == pytest.approx(level - down, abs=1e-9)
