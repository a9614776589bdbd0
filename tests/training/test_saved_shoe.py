"""A test shoe comes back from storage as it was, and an impossible one is refused."""

import json
from random import Random

import pytest

from soft17.engine import Move
from soft17.engine.game import Others
from soft17.engine.tables import table_rules
from soft17.profile.counter import Ramp, Step
from soft17.profile.settings import Settings
from soft17.storage.fields import SaveError
from soft17.training.test_shoe.saved import TEST_SHOE, StoredTrial
from soft17.training.test_shoe.trial import new_trial


def steps(options, others, seed):
    """Yield a randomly played test after each deal, move and answer."""
    rng = Random(seed)
    ramp = Ramp(Step(20), ((2, Step(500)),))
    settings = Settings(count_system="wong_halves", ramp=ramp, index_plays=4)
    trial = new_trial(table_rules("casino", options), others, settings, rng)
    players = Others(others, lambda hand, *_: Move.HIT if sum(hand.values) < 7 else Move.STAND)
    yield trial
    while trial.check_due or not trial.over:
        if trial.game.legal_moves:
            trial.seat.play(rng.choice(trial.game.legal_moves))
        elif trial.check_due:
            trial.answer(rng.randint(-9, 9) / 2)
        else:
            trial.deal(players, sit_out=bool(others) and rng.random() < 0.2)
        yield trial


def saved(trial):
    return json.loads(json.dumps(TEST_SHOE.dump(StoredTrial(trial))))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("options", "others"),
    [({"decks": 2}, 0), ({"decks": 1, "penetration": 0.9}, 1), ({"hole_card": False}, 6)],
)
def test_it_comes_back_after_every_step(options, others, seed):
    for trial in steps(options, others, seed):
        back = TEST_SHOE.load(saved(trial)).trial
        assert [(r.setup, r.events) for r in back.rounds] == [
            (r.setup, r.events) for r in trial.rounds
        ]
        assert (back.answers, back.over, back.check_due, back.settings) == (
            trial.answers,
            trial.over,
            trial.check_due,
            trial.settings,
        )


@pytest.mark.parametrize(
    ("field", "change"),
    [
        ("seat", lambda _: None),
        ("seat", lambda seat: seat | {"balance": 5}),
        ("settings", lambda settings: settings | {"ramp": [0]}),
        ("cards", lambda cards: cards[1:]),
        ("cards", lambda cards: "?" + cards[1:]),
        ("rounds", lambda rounds: rounds[:-1]),
        ("rounds", lambda rounds: rounds * 10_000),
        ("rounds", lambda rounds: [7, *rounds]),
        ("rounds", lambda rounds: [rounds[0] | {"moves": "ppppp"}, *rounds[1:]]),
        ("answers", lambda answers: answers[::-1]),
        ("answers", lambda answers: [answers[0] | {"after": 999}]),
        ("answers", lambda answers: [answers[0] | {"given": "3"}]),
        ("next_check", lambda _: -1),
    ],
)
def test_an_impossible_one_is_refused_by_name(field, change):
    *_, trial = steps({"decks": 2}, 0, 1)
    data = saved(trial)
    with pytest.raises(SaveError, match=f"test_shoe.{field}"):
        TEST_SHOE.load(data | {field: change(data[field])})
