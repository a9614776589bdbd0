"""Promotion, and what is stored of tournaments."""

import json
from datetime import date
from itertools import count

import pytest
from entrants import erratic, finished, flat
from hypothesis import given, settings
from saving import Storage, edited, mutated

from soft17.backup import file as backup
from soft17.odds.search import finish
from soft17.storage.fields import Fault, SaveError
from soft17.storage.store import Store
from soft17.tournament.career import Career, Occasion
from soft17.tournament.game import Tournament, play_out
from soft17.tournament.links import write_code
from soft17.tournament.saved import CAREER

DAY = date(2027, 1, 31)


def seed_for(league, *, won):
    return next(seed for seed in count() if finished(seed, league, flat(100)).won == won)


def play_league(career, *, won):
    return play_out(career.enter_league(seed_for(career.league, won=won)), flat(100))


def busy_career():
    """It is in Silver, with a game of each occasion under way."""
    career = Career()
    play_league(career, won=True)
    sender = finished(9, 4)
    games = career.enter_league(7), career.enter_daily(DAY), career.enter_challenge(9, 4, sender)
    for game in games:
        for _ in range(5):
            game.choose(flat(50)(game))
    return career


BUSY = CAREER.dump(busy_career())


def reloaded(career):
    storage = Storage()
    Store(storage).save(CAREER, career)
    return Store(storage).load(CAREER)


def test_wins_promote_and_nothing_is_taken_away():
    career = Career()
    for league in range(5):
        play_league(career, won=False)
        assert (career.league, career.promoted) == (league, False)
        play_league(career, won=True)
        career = reloaded(reloaded(career))
        assert (career.league, career.promoted) == (min(league + 1, 4), league < 4)
    assert [(row[0], sum(row)) for row in career.places] == [(1, 2)] * 5


def test_a_lower_league_stays_open_and_a_higher_one_is_shut():
    career = Career()
    play_league(career, won=True)
    with pytest.raises(ValueError, match="gold league is not open"):
        career.enter_league(1, 2)
    play_out(career.enter_league(seed_for(0, won=True), 0), flat(100))
    assert (career.league, career.promoted, career.places[0][0]) == (1, False, 2)


def test_a_known_seed_wins_no_promotion():
    career = Career()
    assert play_out(career.enter_challenge(seed_for(0, won=True), 0), flat(100)).won
    assert (career.league, career.places) == (0, Career().places)


def test_three_games_wait_side_by_side():
    career = CAREER.load(BUSY)
    games = career.enter_league(99), career.enter_daily(DAY), career.enter_challenge(9, 4)
    assert [(game.seed, game.league, len(game.choices)) for game in games] == [
        (7, 1, 5),
        (20270131, 2, 5),
        (9, 4, 5),
    ]
    assert career.sender.log == finished(9, 4).log
    assert not career.enter_daily(date(2027, 2, 1)).choices
    assert not career.enter_challenge(10, 4).choices
    assert career.sender is None
    assert reloaded(career).games[Occasion.LEAGUE].log == games[0].log


@pytest.mark.parametrize("seed", range(4))
def test_a_reload_at_any_move_or_hint_resumes(seed):
    career = Career()
    game = career.enter_league(seed)
    while not game.over:
        choice, before = erratic(game), game
        career = reloaded(career)
        game = career.games[Occasion.LEAGUE]
        assert (game.log, game.standings) == (before.log, before.standings)
        assert game.choose(choice) == before.choose(choice)
    assert (game.log, game.history) == (finished(seed).log, finished(seed).history)


def test_a_backup_carries_the_career():
    store, other = Store(Storage()), Store(Storage())
    store.save(CAREER, busy_career())
    file = finish(backup.gather(store, 1_800_000_000)).file()
    assert other.replace(finish(backup.read(file)).texts())
    assert CAREER.dump(other.load(CAREER)) == BUSY


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("places.bronze", [1, 0]),
        ("places.bronze", [-1, 0, 0, 0]),
        ("games.league", BUSY["games"]["league"][:-1]),
        ("games.league", write_code(Tournament(1, 2).log)),
        ("games.daily", write_code(Tournament(1, 0).log)),
        ("games.challenge", 5),
        ("sender", write_code(finished(8, 4).log)),
        ("sender", BUSY["games"]["challenge"]),
        ("offered", 1),
    ],
)
def test_bad_data_is_refused_by_name(path, value):
    with pytest.raises(SaveError) as refusal:
        CAREER.load(json.loads(edited(path, value, json.dumps(BUSY))))
    assert (refusal.value.fault, refusal.value.field) == (Fault.IMPOSSIBLE, f"tournament.{path}")


def test_a_damaged_game_costs_nothing_else():
    text = edited("games.daily", "1-3-5", json.dumps(BUSY)).decode()
    store = Store(Storage({"soft17:tournament": text, "soft17:spare:tournament": text}))
    kept = {name: code for name, code in BUSY["games"].items() if name != "daily"}
    assert CAREER.dump(store.load(CAREER)) == BUSY | {"games": kept}
    assert store.recovered is False


@pytest.mark.slow
@settings(max_examples=80)
@given(mutated(json.dumps(BUSY)))
def test_a_mutated_career_loads_as_one_that_can_be_stored(text):
    loaded = Store(Storage({"soft17:tournament": text})).load(CAREER)
    assert CAREER.dump(CAREER.load(CAREER.dump(loaded))) == CAREER.dump(loaded)


def test_a_challenge_with_the_days_cards_only_carries_the_daily_game_on():
    career = Career()
    daily = career.enter_daily(DAY)
    daily.note_hint()
    challenge = career.enter_challenge(daily.seed, daily.league)
    challenge.choose(50)
    assert not career.count_challenge_as_daily(date(2027, 2, 1))
    assert career.count_challenge_as_daily(DAY)
    assert (career.daily(DAY).choices, career.daily(DAY).hinted) == ([50], {0})
    assert not career.count_challenge_as_daily(DAY)

    play_out(challenge, flat(50))
    for begun in (daily, Tournament(20270130, daily.league)):
        begun.choose(60)
        career.games[Occasion.DAILY] = begun
        assert not career.count_challenge_as_daily(DAY)
