"""Records, best scores, rooms and practice links."""

import pytest

from soft17 import Game, IllegalMove
from soft17.engine.moves import Move
from soft17.engine.round_log import RoundLog
from soft17.profile.links import LinkError, practice_query, practice_seat
from soft17.profile.seat import Record, Seat


def seat_after(table, cards, *moves, bet=50, jackpot=False, **options):
    seat = Seat(Game(table, cards=cards, **options))
    seat.bet, seat.side_bets = bet, ("jackpot",) * jackpot
    seat.deal()
    for move in moves:
        seat.play(Move(move))
    return seat


@pytest.mark.parametrize(
    ("table", "cards", "moves", "record", "best"),
    [
        ("classic", "AS 9H KD 7C", [], Record(wins=1, blackjacks=1), 1_075),
        ("classic", "AS AH KD QC", [], Record(pushes=1, blackjacks=1), 1_000),
        ("classic", "10S 9H 6D 8C", [], Record(), 1_000),
        ("classic", "10S 9H 6D 8C", ["stand"], Record(losses=1), 1_000),
        ("hall", "9C KD 8H AS", [], Record(wins=1), 10_050),
        ("hall", "10C KS 9H 10D AS 8C", ["split", "stand"], Record(pushes=1), 10_000),
        ("casino", "10S AH 9D KC", ["insure"], Record(losses=1), 10_000),
    ],
)
def test_one_result_a_round_by_its_main_stakes(table, cards, moves, record, best):
    seat = seat_after(table, cards, *moves)
    assert (seat.record, seat.best) == (record, best)


def test_starting_over_keeps_best_and_record():
    seat = seat_after("classic", "AS 9H KD 7C")
    seat.start_over()
    assert (seat.game.balance, seat.best, seat.record.wins) == (1_000, 1_075, 1)


def test_nothing_escapes_a_bet():
    seat = seat_after("hall", "10C 9S 9H 7D")
    for escape in (seat.start_over, lambda: seat.enter("novice")):
        with pytest.raises(IllegalMove):
            escape()
    assert seat.in_round


def test_a_room_brings_the_bet_within_its_limits_and_offers_a_way_down():
    seat = Seat(Game("hall", balance=30))
    seat.enter("master")
    assert (seat.bet, seat.affordable_room.id) == (100, "intermediate")
    seat.enter("intermediate")
    assert (seat.bet, seat.affordable_room) == (20, None)


@pytest.mark.parametrize(
    ("balance", "jackpot", "bet"),
    [(60, False, 50), (100, False, 50), (120, True, 50), (120, False, 50), (10_000, False, 100)],
)
def test_changing_rooms_never_sets_an_all_in_bet(balance, jackpot, bet):
    seat = Seat(Game("hall", balance=balance, room="master"))
    seat.side_bets = ("jackpot",) * jackpot
    seat.enter("advanced")
    assert seat.bet == bet


def test_a_first_chip_that_does_not_fit_replaces_the_bet():
    seat = Seat(Game("hall", cards="10C,AS,9D,KS"))
    assert [seat.with_chip(chip) for chip in (5, 100, 500)] == [15, 100, 510]
    seat.place(100)
    assert seat.refusal(seat.with_chip(5))
    seat.deal()
    assert seat.with_chip(5) == 5


@pytest.mark.parametrize(
    "text", ["1,000", "１０００", "１，０００", " 1000 ", "1k", "$1,000", "1천"]
)
def test_a_link_reads_numbers_as_people_type_them(text):
    query = {"cards": "AS", "room": "master", "bet": text, "balance": text, "pool": "1,000,000"}
    seat = practice_seat(query, "hall")
    assert (seat.bet, seat.game.balance, seat.game.pool) == (1_000, 1_000, 1_000_000)


@pytest.mark.parametrize("text", ["", "10,0", ",100", "1000,000", "1.000", "1_000", "-10", "10²"])
def test_a_link_does_not_guess_at_a_number(text):
    with pytest.raises(LinkError, match="balance"):
        practice_seat({"cards": "AS", "balance": text}, "hall")


@pytest.mark.parametrize("balance", range(8, 160))
def test_the_largest_bet_is_the_largest_that_is_taken(balance):
    seat = Seat(Game("hall", balance=balance))
    seat.switch_side_bet("jackpot")
    assert not seat.refusal(seat.largest_bet)
    assert seat.refusal(seat.largest_bet + 1)


@pytest.mark.parametrize(
    ("table", "cards", "moves", "options"),
    [
        ("classic", "6S 10H 5D 8C 9S", ["hit", "stand"], {"balance": 25, "bet": 200}),
        (
            "hall",
            "10C AS 7H AS 9D 8C",
            ["split", "stand", "stand"],
            {"room": "novice", "jackpot": True, "pool": 260_000},
        ),
        (
            "casino",
            "10S KH 6D 9C",
            ["surrender"],
            {"rules": {"decks": 2, "blackjack_pays": "6:5"}, "seen": "5 5 K A"},
        ),
    ],
)
def test_a_link_offers_the_same_positions(table, cards, moves, options):
    log = RoundLog.of(seat_after(table, cards, *moves, **options).game.round)
    seat = practice_seat(practice_query(log), table)
    seat.deal()
    for move, position in zip(log.moves, log.replay()[1], strict=True):
        assert seat.game.round.position == position
        seat.play(move)
    assert RoundLog.of(seat.game.round) == log


@pytest.mark.parametrize(
    ("table", "query", "parameter", "value"),
    [
        ("classic", {"cards": "AS,ZZ"}, "cards", "ZZ"),
        ("classic", {"cards": "AS,AS"}, "cards", "AS"),
        ("classic", {"cards": "AS," * 9_000}, "cards", "AS," * 13 + "A…"),
        ("classic", {"bet": "30"}, "bet", "30"),
        ("classic", {"jackpot": "1"}, "jackpot", "1"),
        ("classic", {"room": "novice"}, "room", "novice"),
        ("classic", {"rules": "decks=2"}, "rules", "decks=2"),
        ("classic", {"seen": "5"}, "seen", "5"),
        ("hall", {"bet": "7.5"}, "bet", "7.5"),
        ("casino", {"bet": "2 000"}, "bet", "2 000"),
        ("casino", {"seen": "one 5"}, "seen", "one 5"),
        ("hall", {"bet": "²"}, "bet", "²"),
        ("hall", {"balance": "0"}, "balance", "0"),
        ("casino", {"rules": "decks"}, "rules", "decks"),
        ("casino", {"seen": "5,Z"}, "seen", "Z"),
    ],
)
def test_a_wrong_link_names_its_fault(table, query, parameter, value):
    with pytest.raises(LinkError) as raised:
        practice_seat({"cards": "AS"} | query, table)
    assert (raised.value.parameter, raised.value.value) == (parameter, value)
