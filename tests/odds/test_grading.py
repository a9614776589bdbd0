"""A round's net, split into edge, mistakes, luck and the jackpot."""

from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest
from shared_cache import CACHE

from soft17 import Game, house_edge, move_values
from soft17.engine.cards import DECK, parse_cards
from soft17.engine.round_log import RoundLog
from soft17.odds.advice import advise
from soft17.odds.grading import grade
from soft17.odds.search import finish

SMALL_SHOE = {"decks": 1, "penetration": 0.9, "resplit_aces": True}
NO_PEEK = {"decks": 1, "peek": False, "surrender": False, "max_hands": 2, "hit_split_aces": True}
ORIGINAL_BETS = {"decks": 1, "hole_card": False, "original_bets_only": True, "max_hands": 2}


def coach(game, rng):
    return finish(advise(CACHE, game.round.position)).best


def anything(game, rng):
    return "split" if "split" in game.legal_moves else rng.choice(game.legal_moves)


def play_round(game, choose, rng, bet, jackpot=False):
    game.deal(bet, jackpot)
    while game.legal_moves:
        game.play(choose(game, rng))
    return finish(grade(CACHE, RoundLog.of(game.round)))


def graded(table, cards, moves, bet=100, jackpot=False, **options):
    game = Game(table, cards=cards, **options)
    game.deal(bet, jackpot)
    for move in moves.split():
        game.play(move)
    return finish(grade(CACHE, RoundLog.of(game.round)))


def parts(result):
    return result.edge + result.count_gain + result.mistakes + result.luck + result.side_bets


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "rules", "rounds"),
    [
        ("classic", None, 150),
        ("hall", None, 80),
        ("casino", SMALL_SHOE, 300),
        ("casino", NO_PEEK, 150),
        ("casino", ORIGINAL_BETS, 100),
    ],
)
def test_the_parts_add_up_whatever_is_played(table, rules, rounds):
    rng = Random(1)
    game = Game(table, balance=10**6, rules=rules, rng=rng)
    for _ in range(rounds):
        result = play_round(game, anything, rng, 50, jackpot=table == "hall")
        assert parts(result) == pytest.approx(game.round.result.net, abs=1e-6)
        assert result.mistakes <= 0


@pytest.mark.parametrize("balance", [100, 140, 150, 200, 250, 300, 400])
@pytest.mark.parametrize("rules", [SMALL_SHOE, NO_PEEK])
def test_the_parts_add_up_on_a_short_balance(balance, rules):
    rng = Random(balance)
    for _ in range(3):
        game = Game("casino", balance, cards="8S AS 8H 5D 8D", rules=rules, rng=rng)
        result = play_round(game, anything, rng, 100)
        assert parts(result) == pytest.approx(result.net, abs=1e-6)


@pytest.mark.parametrize(
    ("table", "cards", "rules"),
    [("classic", None, None), ("hall", "9C AS", None), ("casino", "8S AS 8H", SMALL_SHOE)],
)
def test_following_the_coach_costs_nothing(table, cards, rules):
    rng = Random(2)
    for _ in range(20):
        game = Game(table, cards=cards, rules=rules, rng=rng)
        result = play_round(game, coach, rng, 50, jackpot=table == "hall")
        assert result.mistakes == 0
        assert all(decision.cost == 0 for decision in result.decisions)
        assert parts(result) == pytest.approx(result.net, abs=1e-6)


@pytest.mark.slow
def test_luck_averages_zero_even_for_a_poor_player():
    rng = Random(3)
    game = Game("classic", balance=10**6, rng=rng)
    results = [play_round(game, anything, rng, 10) for _ in range(3_000)]
    luck = [result.luck for result in results]
    error = stdev(luck) / len(luck) ** 0.5
    assert abs(fmean(luck)) < 3 * error
    assert fmean(result.mistakes for result in results) < -10 * error


def test_a_known_mistake_has_its_exact_cost():
    result = graded("classic", "10S 10H 6D 7C", "stand")
    values = move_values("classic", "10 6", "10")
    (decision,) = result.decisions
    assert (decision.move, decision.wanted, decision.is_mistake) == ("stand", "hit", True)
    assert decision.cost == pytest.approx(100 * (values["hit"] - values["stand"]))
    assert result.mistakes == pytest.approx(-decision.cost)
    assert result.edge == pytest.approx(-100 * house_edge("classic"))
    assert [step.kind for step in result.steps] == ["deal", "peek", "dealer"]
    assert result.steps[-1].luck == pytest.approx(-100 - 100 * values["stand"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cards", "moves"),
    [
        ("8S KH 8D 6C KC 3D 9H", "split hit double"),
        ("8S KH 8D 3C 9C 5D 2S", "split double hit stand"),
        ("9S KH 3D KC", "double"),
        ("10S KH 6D", "surrender"),
    ],
)
def test_without_a_hole_card_a_round_is_worth_the_average_of_how_it_ends(cards, moves):
    """Whichever cards the dealer then gets, once the bust and returned stakes are counted."""

    def average(cards):
        game = Game("casino", cards=" ".join(map(str, cards)), rules=ORIGINAL_BETS)
        game.deal(100)
        for move in moves.split():
            game.play(move)
        if len(game.round.cards) <= len(cards):
            return game.round.result.net
        left = [card for card in DECK if card not in cards]
        by_value = {card.value: card for card in left}
        counts = Counter(card.value for card in left)
        return sum(n * average([*cards, by_value[v]]) for v, n in counts.items()) / len(left)

    drawn = parse_cards(cards)
    result = graded("casino", " ".join(map(str, drawn)), moves, rules=ORIGINAL_BETS)
    assert result.steps[-1].before == pytest.approx(average(drawn))
    assert parts(result) == pytest.approx(result.net)


def test_value_given_up_for_a_prize_is_no_mistake():
    # Soft 18 against 6 is doubled for the main bet, but standing wins the prize more often.
    result = graded("hall", "10C AS 6H 7D 10S", "stand", jackpot=True)
    values = move_values("hall", "A 7", "6")
    assert result.mistakes == 0
    assert result.side_bets == pytest.approx(500 - 50 - 100 * (values["double"] - values["stand"]))


def test_needless_insurance_is_a_mistake_even_when_it_pays():
    result = graded("casino", "9S AS 7H KD", "insure", rules=SMALL_SHOE)
    assert result.net == 0
    assert result.mistakes == pytest.approx(50 * (3 * 16 / 49 - 1))


def test_an_unfinished_round_is_refused():
    with pytest.raises(ValueError, match="not over"):
        graded("classic", "10S 10H 6D 7C", "")


@pytest.mark.parametrize(("loss", "mark"), [(0.0049, "near_tie"), (0.0051, "mistake")])
def test_a_near_tie_is_under_half_a_percent_of_the_bet(loss, mark):
    [made] = graded("classic", "10S 10H 6D 7C", "stand").decisions
    advice = made.advice._replace(values={"hit": 0.0, "stand": -loss})
    assert made._replace(advice=advice, wanted="hit").mark == mark


def test_a_deal_is_worth_its_insurance_where_the_balance_just_covers_it():
    options = {"rules": {"decks": 1}, "seen": "2 3 4 5 6 " * 4, "balance": 150}
    result = graded("casino", "10S AH 10D 7C", "insure stand", **options)
    offer = result.decisions[0].advice
    assert offer.best == "insure"
    assert result.steps[0].after == pytest.approx(100 * offer.main["insure"])


def test_a_draw_to_21_is_good_luck():
    result = graded("classic", "10S 10H 6D 7C 5S", "hit")
    [draw] = (step for step in result.steps if step.kind == "draw")
    assert 90 < draw.after <= 100


@pytest.mark.slow
@pytest.mark.parametrize("rules", [{"decks": 2}, NO_PEEK, ORIGINAL_BETS])
@pytest.mark.parametrize("balance", [10**6, 330])
def test_the_parts_add_up_on_three_boxes(rules, balance):
    rng = Random(4)
    for number in range(30):
        cards = "8S 5H AD AS 8H 6C KD" if number % 3 == 0 else None
        game = Game("casino", balance, cards=cards, rules=rules, rng=rng)
        result = play_round(game, anything, rng, [100, 50, 20])
        assert parts(result) == pytest.approx(game.round.result.net, abs=1e-6)
        assert result.edge == pytest.approx(-170 * house_edge("casino", rules))


@pytest.mark.slow
def test_each_box_is_advised_on_every_card_and_priced_at_its_own_bet():
    result = graded("casino", "10S 9H 10D 6C 7H 10C 4S", "hit stand stand", bet=[100, 30])
    assert [step.kind for step in result.steps] == ["deal", "peek", "draw", "next_box", "dealer"]
    values = move_values("casino", hand="9 7", up="10", seen="10 6 4")
    assert result.decisions[-1].cost == pytest.approx(30 * (max(values.values()) - values["stand"]))
