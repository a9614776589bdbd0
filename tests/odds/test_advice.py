"""The coach, against a naive search that names the hole card and tries every draw."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from random import Random
from statistics import fmean

import pytest
from random_rules import some_rules
from shared_cache import CACHE

from soft17 import Game, move_values
from soft17.engine import POOL_START, Seen
from soft17.engine.cards import DECK, parse_cards, value_name
from soft17.engine.hands import Hand, total_of
from soft17.engine.moves import Move, allowed_moves
from soft17.engine.payoff import DEALER_BLACKJACK, HandEnding, payoff
from soft17.engine.position import Position
from soft17.engine.tables import CASINO, HALL, table_rules
from soft17.engine.wagers.jackpot import prize_of, tier_reached
from soft17.odds.advice import Caveat, advise
from soft17.odds.search import finish


def position_of(table, cards, moves="", bet=100, jackpot=False, **options):
    game = Game(table, cards=cards, rng=Random(0), **options)
    game.deal(bet, jackpot)
    for move in moves.split():
        game.play(move)
    return game.round.position


def advice_on(*args, **options):
    return finish(advise(CACHE, position_of(*args, **options)))


def small_table(rules, hands, up, unseen, jackpot=False):
    """The last of `hands` is to play, and the shoe holds only `unseen`."""
    hands = [Hand(tuple(parse_cards(hand)), 10) for hand in hands]
    received = (*hands[0].cards[:1], *(hand.cards[0] for hand in hands[1:]))
    received += tuple(card for hand in hands for card in hand.cards[1:])
    (up,) = parse_cards(up)
    seen = Seen(rules.decks - copies for copies in Seen.of((up, *received, *unseen)).copies)
    legal = allowed_moves(rules, hands[-1].values, len(hands), up=up.value)
    legal = tuple(move for move in legal if move != "split")
    stakes = (10, 10**6, received, ("jackpot",) * jackpot)
    return Position(rules, tuple(hands), len(hands) - 1, up, seen, legal, *stakes)


def naive_values(position, unseen):
    rules, up = position.rules, position.up.value

    def remove(cards, card):
        index = cards.index(card)
        return cards[:index] + cards[index + 1 :]

    def holes(left):
        return [c for c in left if not (rules.peek and rules.is_dealer_blackjack(up, c.value))]

    @cache
    def endings(held, left):
        if not rules.dealer_draws(total_of(held)):
            return {(total_of(held).best, len(held) == 2 and rules.is_dealer_blackjack(*held)): 1}
        chances = Counter()
        for value, count in Counter(left).items():
            for ending, chance in endings((*held, value), remove(left, value)).items():
                chances[ending] += chance * count / len(left)
        return chances

    def blackjack_chance(left):
        return fmean(rules.is_dealer_blackjack(up, card.value) for card in holes(left))

    def stand(drawn, left, stake):
        total = total_of([*position.hand.values, *(card.value for card in drawn)]).best
        returned = (stake - 1) * blackjack_chance(left) * rules.original_bets_only
        if total > 21:
            return returned - stake
        tier = tier_reached((*position.received, *drawn)) if position.side_bets else None
        prize = prize_of(tier, 10, POOL_START) / 10 if tier else 0
        worth = 0
        for hole, count in Counter(card.value for card in holes(left)).items():
            rest = remove(tuple(card.value for card in left), hole)
            for (dealer, blackjack), chance in endings((up, hole), rest).items():
                *others, own = (
                    stake
                    * payoff(rules, HandEnding(each), DEALER_BLACKJACK if blackjack else dealer).net
                    for each in (*(hand.total.best for hand in position.hands[:-1]), total)
                )
                worth += count * chance * (own + prize * (own + sum(others) > 0))
        return returned + worth / len(holes(left))

    def settled(drawn):
        """Past the second draw neither order nor suit can matter."""
        return (*drawn[:2], *sorted(card._replace(suit="S") for card in drawn[2:]))

    def draw(drawn, left, then):
        worth = 0
        if len(drawn) >= 2:
            left = tuple(card._replace(suit="S") for card in left)
        for card, count in Counter(left).items():
            if possible := count * len(holes(remove(left, card))):
                worth += possible * then(settled((*drawn, card)), remove(left, card))
        return worth / len(holes(left)) / (len(left) - 1)

    @cache
    def best(drawn, left):
        worth = stand(drawn, left, 1)
        if total_of([*position.hand.values, *(card.value for card in drawn)]).best < 21:
            worth = max(worth, draw(drawn, left, best))
        return worth

    left = tuple(sorted(unseen, key=lambda card: card.value))
    values = {
        "hit": draw((), left, best),
        "stand": stand((), left, 1),
        "double": draw((), left, lambda drawn, left: stand(drawn, left, 2)),
        "surrender": -0.5 - 0.5 * blackjack_chance(left) * (rules.surrender is True),
    }
    return {move: values[move] for move in position.legal}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_small_shoes_agree_with_the_naive_search(seed):
    rng = Random(seed)
    options = some_rules(rng) | {"decks": 6, "double_on": "any"}
    rules = table_rules("casino", options if seed % 2 else {"hits_soft_17": seed % 4 == 0})
    unseen = rng.choices(DECK[:13], k=9) + parse_cards("KS KS 9S 8S 7S")
    hand = rng.choice(["10S 2H", "AS 6H", "9S 7H", "5S 6H", "10S 7H", "AS 2H 5D"])
    position = small_table(rules, [hand], rng.choice(["AS", "AS", "KS", "KS", "6S", "3S"]), unseen)
    advice = finish(advise(CACHE, position))
    assert advice.exact
    assert advice.values == pytest.approx(naive_values(position, unseen), abs=1e-12)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hands", "aces", "live"),
    [
        (["AS 6H"], "", False),
        (["AS AS"], "AS AH AH AH AD AD AD AC AC AC", True),
        (["AS AH"], "AS AS AH AH AD AD AD AC AC AC", True),
        (["AS 8H", "AH 5D"], "", False),
        (["AS 4H", "AS 6D"], "", False),
    ],
)
@pytest.mark.parametrize("up", ["KS", "6S"])
def test_the_prize_agrees_with_the_naive_search(hands, aces, live, up):
    unseen = parse_cards(aces or "AD 2S 3S 4S 5S") + parse_cards("KS KS KS KS 9S 9S 8S 7S")
    position = small_table(replace(HALL, decks=3), hands, up, unseen, jackpot=True)
    advice = finish(advise(CACHE, position))
    assert advice.run_live == live
    assert advice.values == pytest.approx(naive_values(position, unseen), abs=1e-9)
    assert advice.main == pytest.approx(naive_values(position._replace(side_bets=()), unseen))


@pytest.mark.parametrize(
    ("table", "cards", "moves"),
    [
        ("classic", "10S 9H 3D {} 2C", "hit"),
        ("hall", "{} 8S KH 8D 3C", "split"),
        ("casino", "9S AH 7D {}", ""),
    ],
)
def test_advice_is_the_same_whatever_the_hole_card(table, cards, moves):
    given = []
    for hole in ("AC", "4C", "7C", "QC"):
        CACHE.clear()
        given.append(advice_on(table, cards.format(hole), moves))
    assert given == [given[0]] * 4


def test_the_chances_behind_a_hint():
    advice = advice_on("classic", "10S 10H 6D 7C")
    assert advice.values == pytest.approx(move_values("classic", "10 6", "10"))
    # 29 of 49 unseen cards bust, and the hole card, known to be no ace, is one of them 29 in 45.
    assert advice.bust_on_hit == pytest.approx((29 - 29 / 45) / 48)
    assert advice.dealer.blackjack == advice.push == 0
    assert advice.win == pytest.approx(advice.dealer.bust)
    assert advice.win + advice.lose == pytest.approx(1)
    assert advice.win - advice.lose == pytest.approx(advice.values["stand"])


def test_a_near_tie_is_no_mistake():
    advice = advice_on("classic", "2S 5H 6D 7C")
    assert (advice.best, advice.near_ties) == ("hit", ("double",))
    assert advice.cost("double") > 0
    assert [advice.is_mistake(move) for move in ("double", "stand")] == [False, True]


def test_insurance_follows_the_tens_that_remain():
    assert advice_on("casino", "9S AH 7D 5C").best == "decline"
    advice = advice_on("casino", "9S AH 7D 5C", rules={"decks": 1}, seen="2 3 4 5 6")
    assert advice.best == "insure"
    assert advice.cost("decline") == pytest.approx((3 * 16 / 44 - 1) / 2)


def test_even_money_is_worth_one_bet():
    assert advice_on("casino", "AS AH KD 5C").values["insure"] == pytest.approx(1)


def test_a_split_hand_knows_the_cards_of_the_other():
    advice = advice_on("hall", "9C 8S 6H 8D 2C 10C 5D", "split hit stand")
    alone = move_values("hall", "8 5", "6", seen="8 2 10")
    assert advice.values == pytest.approx({move: alone[move] for move in ("hit", "stand")})


def test_the_balance_limits_the_moves_and_what_follows_a_split():
    assert set(advice_on("hall", "9C 8S 6H 8D", balance=150).values) == {"hit", "stand"}
    advice = advice_on("casino", "8S 6H 8D 9C", balance=200)
    plain = move_values("casino", "8 8", "6", rules={"max_hands": 2, "double_after_split": False})
    assert advice.exact
    assert advice.values == pytest.approx(plain)


def test_the_coach_does_not_resplit_where_that_loses():
    assert advice_on("casino", "KS 6H KD 9C").values["split"] == pytest.approx(
        move_values("casino", "K K", "6", rules={"max_hands": 2})["split"], abs=1e-4
    )


def test_inexact_figures_say_why():
    assert advice_on("hall", "9C 8S 6H 8D").exact
    assert advice_on("hall", "9C AS 9H AD", jackpot=True).caveats == (Caveat.SPLIT_RUN,)
    assert advice_on("casino", "8S 9H 8D 9C").caveats == (Caveat.RESPLIT,)
    short = small_table(CASINO, ["5S 4H"], "2S", parse_cards("2S 3S 4S 5S 6S"))
    assert finish(advise(CACHE, short)).caveats == (Caveat.SHORT_SHOE,)


def test_other_moves_come_before_a_split():
    CACHE.clear()
    early = []
    advice = finish(advise(CACHE, position_of("casino", "8S 9H 8D 9C", seen="5"), early.append))
    assert [{**found.values, "split": advice.values["split"]} for found in early] == [advice.values]
    assert "split" not in early[0].values


def test_searches_can_be_interleaved_and_dropped():
    positions = [position_of("hall", f"9C {card}S 7H 3D") for card in (2, 3, 4)]
    CACHE.clear()
    expected = [finish(advise(CACHE, position)) for position in positions]
    CACHE.clear()
    dropped = advise(CACHE, positions[0])
    for _ in range(40):
        next(dropped)
    dropped.close()
    slices = sum(1 for _ in zip_longest(*(advise(CACHE, position) for position in positions)))
    assert slices > 10
    assert [finish(advise(CACHE, position)) for position in positions] == expected


@pytest.mark.slow
def test_nearly_empty_shoes_give_figures_within_the_stakes():
    rng, deck = Random(4), [card.value for card in DECK]
    for _ in range(150):
        rules = some_rules(rng) | {"decks": 1}
        pair, seen = rng.randint(1, 10), list(deck)
        up = rng.choice((1, 6, 10))
        for value in (pair, pair, up):
            seen.remove(value)
        rng.shuffle(seen)
        left = [seen.pop() for _ in range(rng.randint(1, 6))]
        if all({up, value} == {1, 10} for value in left):
            continue
        texts = [" ".join(map(value_name, cards)) for cards in ([pair, pair], [up], seen)]
        values = move_values("casino", *texts, rules)
        limits = {"double": 2, "split": 8}
        assert all(abs(value) <= limits.get(move, 1) + 1e-9 for move, value in values.items())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("classic", "10 10 5", "6"), "bust"),
        (("classic", "10", "6"), "two cards"),
        (("classic", "A A A A", "A"), "too many of A"),
        (("classic", "5 6", "6", "6 6 6"), "too many of 6"),
        (("classic", "5 6", "6 7"), "one up card"),
        (("classic", "5 X", "6"), "unknown card"),
        (("parlour", "5 6", "6"), "unknown table"),
        (("hall", "5 6", "6", None, {"decks": 2}), "cannot be changed"),
        (("casino", "5 6", "6", None, {"decks": 9}), "decks"),
        (("classic", "2 3", "A", "A A A 2 2 2 3 3 3" + " 4 5 6 7 8 9" * 4), "blackjack"),
    ],
)
def test_impossible_hands_name_the_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        move_values(*arguments)


def test_the_keys_are_the_moves_that_the_rules_allow():
    assert move_values("classic", "A K", "6") == move_values("hall", "7 7 7", "6") == {}
    assert set(move_values("hall", "4 5", "9")) == {"hit", "double"}
    values = move_values("casino", "A 8", "9", rules={"double_on": "9-11"})
    assert set(values) == {"hit", "stand", "surrender"}


@pytest.mark.parametrize("second", ["2", "6", "8", "9"])
def test_the_first_hand_of_a_split_run_is_close_to_the_exact_figure(second):
    cards = f"9C AS 9H AD {second}C"
    position = position_of("hall", cards, "split", jackpot=True)
    first = finish(advise(CACHE, position))
    assert first.caveats == (Caveat.SPLIT_RUN,)
    # What the prize adds to standing, by way of the exact advice on the last hand.
    added = 0
    for value, count in enumerate(position.unseen, 1):
        card = DECK[value - 1]
        hands = (position.hands[0], position.hands[1].take(card))
        last = position._replace(hands=hands, active=1, received=(*position.received, card))
        advice = finish(advise(CACHE, last._replace(legal=(Move.HIT, Move.STAND))))
        added += count * (max(advice.values.values()) - max(advice.main.values()))
    estimate = first.values["stand"] - first.main["stand"]
    assert estimate == pytest.approx(added / sum(position.unseen), rel=0.01)


def test_a_finished_round_has_no_advice():
    game = Game("classic", cards="AS 9H KD 7C")
    game.deal(10)
    with pytest.raises(ValueError, match="nothing to decide"):
        finish(advise(CACHE, game.round.position))
