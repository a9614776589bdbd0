"""The coach for first place: its chances, its reasons, its review and its lessons."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from soft17.engine import ACE, DECK, TEN, VALUES, Move, Shoe, total_of
from soft17.engine.cards import parse_cards
from soft17.engine.payoff import DEALER_BLACKJACK, HandEnding
from soft17.odds.cache import OddsCache
from soft17.odds.deals import ONE_DECK
from soft17.odds.search import finish
from soft17.tournament.book import book_move
from soft17.tournament.coach.advice import advise, advise_bet, advise_move, reason_for_bet
from soft17.tournament.coach.deals import OPENINGS, UpCardDeals
from soft17.tournament.coach.estimate import estimate_bet
from soft17.tournament.coach.lessons import WINNING_LESSONS
from soft17.tournament.coach.reasons import lead_if
from soft17.tournament.coach.review import played_last_round, review_last_round
from soft17.tournament.game import Tournament, deal_round, stacks_after
from soft17.tournament.leagues import LEAGUES
from soft17.tournament.rules import ROUNDS, RULES
from soft17.tournament.standings import Standings
from soft17.tournament.styles import chart_move
from tests.entrants import finished, flat
from tests.tournament.brute_force import BruteForce

BRONZE, PLATINUM = LEAGUES[0], LEAGUES[3]
CACHE = OddsCache()


def deal(league, standings, cards):
    return deal_round(league, standings, Shoe.stacked(RULES, None, parse_cards(cards)))


def move_advice(league, standings, dealt):
    return finish(advise_move(CACHE, league, standings, dealt.visible, dealt.legal_moves))


def by_brute_force(league, standings, dealt, *, endless):
    felt = dealt.visible
    shoe = tuple(n - seen for n, seen in zip(RULES.full_shoe, felt.seen.values, strict=True))
    done = tuple((b.owner, b.ending(i, RULES)) for b in felt.boxes for i in range(b.finished))
    todo = tuple(
        (box.owner, tuple(hand.values), len(box.hands))
        for box in felt.boxes
        for hand in box.hands[box.finished :]
    )
    brute = BruteForce(league, standings, felt.up.value, endless=endless)
    return {move: brute.after(move, done, todo, shoe) for move in dealt.legal_moves}


def last(stacks, order, bets=(0, 0, 0, 0)):
    return Standings(ROUNDS, stacks, order, bets)


# The cards come a round to each seat, then the up card, a second round, and the hole card.
SURRENDER_LEADS = last((1000, 0, 0, 1000), (3, 0), (60, 0, 0, 50)), "KS TH QC 7D 6S 7C"
FOUR_SEATS = (
    last((1000, 990, 1040, 900), (1, 2, 0, 3), (100, 10, 500, 50)),
    "KS 9H TD TC 9C 3D TS 5S 6H 7C",
)
SHARK_AFTER = last((1100, 0, 1000, 0), (0, 2), (100, 0, 110, 0)), "TS 9H 9C 7D 4S 7C"
TENS = last((1000, 0, 0, 1500), (3, 0), (400, 0, 0, 50)), "KS TH 6C 8D QS 7C 3D"
RIVAL_SPLITS = last((1200, 0, 1000, 0), (0, 2), (250, 0, 500, 0)), "9S 8H 7C 2D 8S 7D"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("league", "position"),
    [(BRONZE, SURRENDER_LEADS), (BRONZE, FOUR_SEATS), (PLATINUM, SHARK_AFTER)],
)
def test_a_moves_chance_is_near_that_on_the_exact_cards(league, position):
    dealt = deal(league, *position)
    exact = by_brute_force(league, position[0], dealt, endless=False)
    assert move_advice(league, position[0], dealt).chances == pytest.approx(exact, abs=0.005)
    assert max(exact.values()) - min(exact.values()) > 0.02


@pytest.mark.parametrize(
    ("position", "moves"), [(TENS, []), (TENS, [Move.SPLIT]), (RIVAL_SPLITS, [])]
)
def test_splits_agree_with_brute_force_on_an_endless_shoe(position, moves):
    dealt = deal(BRONZE, *position)
    for move in moves:
        dealt.play(move)
    expected = by_brute_force(BRONZE, position[0], dealt, endless=True)
    assert move_advice(BRONZE, position[0], dealt).chances == pytest.approx(expected)


@pytest.mark.slow
@pytest.mark.parametrize(("order", "bet"), [((1, 0), 20), ((0, 1), 30)])
def test_a_bets_chance_agrees_with_brute_force(order, bet):
    """Neither seat splits, so two cards of one total are one deal."""
    opened = BRONZE.take_bets(last((35, 40, 0, 0), order))
    standings = BRONZE.take_bets(opened.with_bet(0, bet))
    examples, deals = {}, Counter()
    for cards, chance in OPENINGS:
        deals[examples.setdefault(total_of(cards), cards)] += chance
    expected = 0
    for up in VALUES:
        brute = BruteForce(BRONZE, standings, up, endless=True)
        peeked = brute.dealer((up,), ONE_DECK).get(DEALER_BLACKJACK, 0)
        for hands in product(deals, repeat=2):
            todo = tuple((seat, hands[seat], 1) for seat in order)
            ends = [(s, HandEnding(20, blackjack=h == (ACE, TEN))) for s, h in enumerate(hands)]
            chance = (1 - peeked) * brute.best((), todo, ONE_DECK)
            chance += peeked * brute.first(ends, DEALER_BLACKJACK)
            expected += ONE_DECK[up - 1] / len(DECK) * deals[hands[0]] * deals[hands[1]] * chance
    chances = finish(advise_bet(CACHE, BRONZE, opened)).chances
    assert chances[bet] == pytest.approx(expected, abs=0.01)


def test_the_coach_sees_no_hidden_card():
    standings, cards = FOUR_SEATS
    shown = cards.rsplit(" ", 1)[0]
    advice = [
        move_advice(BRONZE, standings, deal(BRONZE, standings, f"{shown} {hidden}"))
        for hidden in ("7C 6D 5D", "KD KH QH", "2C 2D 2H")
    ]
    assert advice[0] == advice[1] == advice[2]


def test_the_advice_on_a_bet_does_not_depend_on_the_seed():
    game = before_last_round(3)
    advice = finish(advise(CACHE, game))
    game.seed += 1
    assert finish(advise(OddsCache(), game)) == advice
    assert list(advice.chances) == list(game.legal_bets)
    assert advice.chances[advice.best] == pytest.approx(max(advice.chances.values()))


def test_seats_that_look_alike_share_one_table_so_that_long_play_adds_no_memory():
    tables = [
        UpCardDeals(CACHE, up).seat(chart_move, spare).seen(seat_has_played, quantile)
        for up, spare in [(6, 0), (6, 3), (TEN, 1)]
        for seat_has_played in (False, True)
        for quantile in (0.01, 0.5, 0.99)
    ]
    assert len(set(map(id, tables))) == len(set(tables)) < len(tables)


def before_last_round(seed, league=0):
    game = Tournament(seed, league)
    while game.standings.rounds_after:
        game.choose(flat(50)(game))
    return game


def test_a_seat_that_is_out_with_five_chips_beats_a_player_with_none():
    standings = last((10, 5, 0, 10), (3, 0), (10, 0, 0, 10))
    dealt = deal(BRONZE, standings, "KS TH 9C 2D 8S 7C KD")  # Ada busts.
    chances = move_advice(BRONZE, standings, dealt).chances
    assert chances == pytest.approx(by_brute_force(BRONZE, standings, dealt, endless=True))
    assert chances[Move.STAND] < 0.6


@pytest.mark.parametrize(
    ("cards", "case"),
    [("KS KH KD KC QC 9S 9H 9D 9C TS", "low"), ("KS KH KD KC 7C 9S 9H 9D 9C TS", "high")],
)
def test_a_bets_reason_is_what_the_engine_pays(cards, case):
    opened = PLATINUM.take_bets(last((1000, 950, 980, 900), (1, 0, 2, 3)))
    checked = 0
    for bet in opened.legal_bets(0):
        reason = reason_for_bet(PLATINUM, opened, bet)
        if said := reason.lead if reason.case == case else case == "high" and reason.high:
            standings = PLATINUM.take_bets(opened.with_bet(0, bet))
            dealt = deal(PLATINUM, standings, cards)
            dealt.play(Move.STAND)
            own, *others = stacks_after(standings, dealt)
            assert own - max(others) == said
            checked += 1
    assert checked


def test_a_moves_reason_adds_up_and_can_follow_from_the_move():
    standings, cards = TENS
    advice = move_advice(BRONZE, standings, deal(BRONZE, standings, cards))
    assert advice.best is Move.SPLIT
    seat, own, theirs, lead = advice.reason
    assert (seat, own, theirs) == (3, 800, 50)
    assert lead == 1000 + own - (1500 + theirs)


@pytest.mark.parametrize(
    ("number", "stack", "plan", "bet"),
    [(2, 900, "wait", 10), (6, 600, "swing", 300), (9, 1020, "cover", 40), (9, 900, "chase", 160)],
)
def test_the_estimate_waits_then_covers_or_chases(number, stack, plan, bet):
    opened = BRONZE.take_bets(Standings(number, (stack, 0, 0, 1000), (3, 0)))
    assert estimate_bet(BRONZE, opened)[:3] == (bet, plan, 3)


@pytest.mark.parametrize("stack", [300, 900, 1020, 1600])
def test_the_estimates_sum_allows_for_a_rival_who_answers_the_bet(stack):
    opened = Standings(9, (stack, 0, 1000, 0), (0, 2))
    bet, plan, seat, gap = estimate_bet(PLATINUM, opened)
    theirs = PLATINUM.take_bets(opened.with_bet(0, bet)).bets[seat]
    high = stack + bet - (1000 + theirs)
    assert (plan == "swing", gap) == ((False, high) if high > 0 else (True, bet + theirs))


def test_a_bet_that_only_a_blackjack_can_win_says_so():
    opened = BRONZE.take_bets(last((725, 0, 0, 1510), (3, 0)))
    assert reason_for_bet(BRONZE, opened, 500)[:2] == ("blackjack", 725 + 750 - (1510 - 50))


@pytest.mark.parametrize("league", range(len(LEAGUES)))
def test_advice_before_the_last_round_is_legal_and_gives_no_chances(league):
    game = Tournament(league, league)
    while not game.over and game.standings.rounds_after:
        advice = finish(advise(CACHE, game))
        assert not advice.chances
        assert advice.best in (game.legal_moves or game.legal_bets)
        game.choose(advice.best)


def test_the_review_repeats_the_advice_for_each_of_the_last_rounds_choices():
    game, expected = before_last_round(3), []
    assert not played_last_round(game)
    while not game.over:
        choice = Move.STAND if game.legal_moves else 10
        expected.append((choice, finish(advise(CACHE, game))))
        game.choose(choice)
    assert played_last_round(game)
    assert [each[:2] for each in finish(review_last_round(CACHE, game.log))] == expected


def test_a_player_who_went_out_has_no_last_round():
    games = (finished(seed, 3, flat(500)) for seed in range(20))
    out = next(game for game in games if game.history[5][0] == 0)
    assert not played_last_round(out)


@cache
def solved(name, step):
    puzzle = WINNING_LESSONS[name][step]
    advice = finish(puzzle.solve(CACHE))
    return puzzle, advice


def leads(puzzle, case):
    return [lead_if(puzzle.standings.with_bet(0, bet), case) > 0 for bet in puzzle.bets]


@pytest.mark.parametrize("name", WINNING_LESSONS)
@pytest.mark.parametrize("step", [0, 1])
def test_each_lesson_has_one_clear_answer_of_the_kind_that_it_teaches(name, step):
    puzzle, advice = solved(name, step)
    best, second, *_ = sorted(advice.chances.values(), reverse=True)
    assert best == advice.chances[advice.best] > second + 0.05
    assert puzzle.standings.order[-1] == 0
    if not puzzle.cards:
        assert advice.reason.case == name or advice.reason.high
        unlimited = finish(advise_bet(CACHE, puzzle.league, puzzle.standings))
        assert best > max(unlimited.chances.values()) - 0.02


def test_what_the_lessons_say_of_their_positions_is_true():
    for step in (0, 1):
        puzzle, advice = solved("low", step)
        assert leads(puzzle, "low") == [bet == advice.best for bet in puzzle.bets]
    assert puzzle.league.rival(puzzle.standings.order[0]).name == "rex"
    assert puzzle.stacks[2] - puzzle.stacks[0] > 400

    puzzle, advice = solved("high", 0)
    assert puzzle.league.rival(puzzle.standings.order[0]).name == "ada"
    assert lead_if(puzzle.standings.with_bet(0, 10), "low") < 0
    assert leads(puzzle, "high") == [bet == advice.best for bet in puzzle.bets]

    puzzle, advice = solved("high", 1)
    assert puzzle.stacks[0] == max(puzzle.stacks)
    assert advice.best == min(puzzle.bets, key=lambda bet: abs(bet - puzzle.standings.bets[2]))
    assert min(advice.reason.lead, advice.reason.high) > 0

    puzzle, advice = solved("double", 0)
    assert lead_if(puzzle.standings.with_bet(0, 500), "high") < 0 < advice.reason.lead
    assert 2 * advice.best <= puzzle.stacks[0]

    puzzle, advice = solved("double", 1)
    position = puzzle.deal().position
    assert puzzle.league.rival(puzzle.standings.order[0]).name == "ada"
    assert book_move(position.hand.values, position.up.value, position.legal) is Move.HIT
    assert advice.best is Move.DOUBLE
    assert advice.chances[Move.HIT] == 0
