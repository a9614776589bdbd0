"""Spanish 21, Pontoon, Free Bet and Charlie on the page."""

import csv
import io
from random import Random

import pytest

from soft17.engine import Bet, Game, Move, RoundLog
from soft17.engine.tables import format_options, options_of, table_rules
from soft17.odds.search import finish
from soft17.profile.entries import Entry
from soft17.profile.profile import Profile
from soft17.stats.spreadsheet import export
from soft17.web.features.loader import Features
from soft17.web.shell.seating import Seating
from tests.random_rules import some_game
from tools import catalogue

FREE_BET, SPANISH, PONTOON = "free_bet", "spanish", "pontoon"


def dealt(page, rules, cards, more="", **opening):
    query = f"?table=casino&rules={rules}&bet=100&cards={cards.replace(' ', ',')}{more}"
    return page.open(query, **opening).deal()


def buttons(page):
    spans = [f'#moves [data-value="{move}"] span' for move in Move]
    return [page.text(span) for span in spans if page.shown(span)]


def test_a_usual_table_loads_none_of_it(page):
    page.open("?table=casino&rules=uk").deal().finish()
    assert "games" not in page.part(Features)._requested
    assert not page.all("#placard, [data-game]")


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (FREE_BET, ["Dealer pushes on 22", "Free doubles and splits"]),
        (SPANISH, ["Your 21 always wins", "21 in 5, 6, 7+ cards pays 3:2, 2:1, 3:1"]),
        ("6D,6CC", ["6-card Charlie wins"]),
        ("6D,ENHC,OBBO", ["Original and busted bets only"]),
    ],
)
def test_the_felt_prints_the_game(page, rules, words):
    page.open(f"?table=casino&rules={rules}&cards=2S")
    assert all(each in page.text("#game-print") for each in words)
    assert ("7 or moreSpades3:1" in page.text("#placard")) == (rules == SPANISH)


def test_a_link_with_a_10_says_that_spanish_decks_hold_none(page):
    page.open("?table=casino&rules=spanish&cards=10S")
    assert "too many of 10S (the shoe holds 0)" in page.text("#notices")


def test_the_table_is_itself_again_under_the_usual_rules(page):
    dealt(page, FREE_BET, "6S 9H 5D 8C")
    assert "Free double" in buttons(page)
    page.press("enter", "casino")
    assert not page.all("[data-game], [data-free], #game-print *, #placard *")
    assert page.text('#moves [data-value="double"] span') == "Double"


def test_a_free_split_and_a_free_double_cost_nothing_and_win_in_full(page):
    dealt(page, FREE_BET, "8S 9H 8D 8C 3S KS QD")
    assert buttons(page) == ["Hit", "Stand", "Double", "Free split"]
    page.play("split")
    assert buttons(page) == ["Hit", "Stand", "Free double", "Split"]
    assert "The house stakes 100 for you." in page.text("#announcer")
    page.key("d")
    assert page.texts("#hands .tags") == ["Bet 100Free stake 100", "Free stake 100"]
    assert (page.figure("balance"), page.text("#bet-amount")) == ("9,900", "100")
    assert page.text("#lammer b") == "200"
    page.play("stand")
    assert page.text("#result") == "You win +300"
    assert not page.all("#lammer *")


@pytest.mark.slow
def test_a_rescue_is_two_buttons_even_where_there_is_no_surrender(page):
    dealt(page, "6D,DDR", "6S KH 5D 8C 2S")
    assert "Surrender" not in buttons(page)
    page.play("double")
    assert buttons(page) == ["Stand", "Rescue"]
    assert page.notes == "Rescue? Giving up this hand costs 100. Standing risks 200."
    assert page.press("hint").text("#why").startswith("Rescue: giving up is −100.00 points")
    page.key("r")
    assert page.text("#result") == "Rescued −100"
    assert "Your move: Rescue" in page.press("review").press("review-frame", 4).text()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "cards", "moves", "result", "note"),
    [
        (SPANISH, "7S 9H 7S 8C 7S", "hit", "7-7-7 in spades +300", "7-7-7 in spades pays 3 to 1."),
        (SPANISH, "2S 9H 3D 8C 4S 5H 7D", "hit hit hit", "5-card 21 +150", "pays 3 to 2."),
        (SPANISH, "AS KH KD AC", "", "Blackjack! +150", "You both have blackjack, and yours wins."),
        (PONTOON, "6S KH 5D KS AC", "double", "You win +200", "beats even the dealer’s blackjack"),
        (PONTOON, "6S KH 5D 9S AC", "double stand", "You lose −100", "takes 100, and 100 comes"),
        (PONTOON, "8S KH 8D KS QS AC", "split stand stand", "You lose −200", "busted bets: 200"),
        (PONTOON, "AS 6H 8D 2S KC 9D", "double stand", "You win +200", "you double on counts 1"),
        (FREE_BET, "KS 6H QD KC 6S", "stand", "Push on 22 ±0", "22, which pushes here."),
        (FREE_BET, "6S KH 5D QC 2S", "double", "You lose −100", "free stake cost you nothing"),
        ("6D,5CC", "2S KH 3D QC 2H 2D 4S", "hit hit hit", "5-card Charlie +100", "without a bust"),
        ("6D,5CC,ENHC", "2S KH 3D 2H 2D 4S AS", "hit hit hit", "You lose −100", "even a Charlie"),
    ],
)
def test_a_result_is_named_and_explained(page, rules, cards, moves, result, note):
    dealt(page, rules, cards).play(*moves.split())
    assert page.text("#result") == result
    assert note in page.notes
    assert "busts with 22" not in page.notes
    assert result.rpartition(" ")[0] in page.text("#announcer")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "cards", "hits", "note"),
    [
        (SPANISH, "6H 9H 8H 8C", 0, "A hit that makes 6-7-8 pays up to 2 to 1."),
        (SPANISH, "2S 9H 3D 8C 4S 2H", 2, "A hit that makes 21 now pays 3 to 2."),
        (SPANISH, "2S 9H 3D 8C 3S 2H", 2, "A hit that makes 21 now pays 3 to 2."),
        (SPANISH, "2S 9H 3D 8C 2D 2H", 2, ""),
        (SPANISH, "AS 9H 3D 8C", 0, ""),
        ("6D,5CC", "2S 9H 3D 8C 4S 2H", 2, "One more card without a bust makes a 5-card Charlie."),
    ],
)
def test_a_note_says_what_one_more_card_would_make(page, rules, cards, hits, note):
    assert dealt(page, rules, cards).play(*["hit"] * hits).notes == note


def test_no_button_changes_before_its_card_has_landed(page):
    page.open(f"?table=casino&rules={FREE_BET}&cards=6S,9H,5D,8C", settings={"speed": "normal"})
    with page.frozen():
        page.press("deal")
        while not page.all("[data-free]"):
            assert page.step(1_000)
        assert page.figure("player-total") == "11"


def test_it_plays_on_if_the_feature_does_not_download(page):
    page.browser.unreachable.add("games")
    dealt(page, PONTOON, "6S KH 5D 9S AC").play("double")
    assert "did not download" in page.text("#notices")
    assert buttons(page) == ["Stand", "Surrender"]
    assert not page.play("stand").notes
    page.browser.unreachable.clear()
    assert "100 comes back" in page.press("load-features").notes


def test_the_csv_names_free_moves_and_bonuses():
    game = Game("casino", rules="free_bets=true bonuses=true", cards="7S 9H 7S 8C 7S 7S KD")
    game.deal(100)
    for move in ("split", "hit", "stand"):
        game.play(move)
    line = Entry(1, 0, RoundLog.of(game.round)).line()
    sheet = finish(export([line], catalogue.load("en").__getitem__)).decode()
    assert '"Free split, Hit, Stand",7-7-7 in spades / Push,300' in sheet


def test_an_ace_that_doubles_low_shows_low(page):
    dealt(page, PONTOON, "AS 6H 8D 2S")
    assert page.notes == "If you double, this hand counts as a hard 9."
    assert page.play("double").figure("player-total") == "11"


def test_insurance_is_not_even_money_where_21_always_wins(page):
    assert dealt(page, SPANISH, "AS AH KD 5C").notes.startswith("Insurance?")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "moves", "button", "why"),
    [
        ("6D,DAC,D10", "hit", "double", "only on hard 10–11"),
        ("6D,P22", "hit", "double", "only on your first two cards"),
        (SPANISH, "hit", "surrender", "as your first move, or after a double"),
    ],
)
def test_a_button_that_is_off_says_why(page, rules, moves, button, why):
    dealt(page, rules, "2S 9H 3D 8C 2H").play(*moves.split()).press("move", button)
    assert why in page.notes


def test_each_of_several_boxes_shows_its_free_stake_and_its_name(page):
    rules = "decks=6,free_bets=true,bonuses=true"
    cards = "6S 6H 9H 5D 7H 8C 9S 8H".replace(" ", ",")
    page.open(f"?table=casino&rules={rules}&bet=100+50&cards={cards}").deal().play("double")
    assert page.texts(".box .free-stake b") == ["100"]
    assert page.play("hit").texts(".box .hit") == ["Suited 6-7-8"]


def test_the_dealers_22_has_a_column_of_its_own(page):
    dealt(page, FREE_BET, "KS 6H 3D 8C").press("hint").press("hint")
    assert page.texts(".dealer-bars span")[-2:] == ["22", "23+"]
    assert page.attributes(".dealer-bars rect", "class")[-3:] == ["loss", "push", "gain"]
    assert "dealer busts" not in page.text(".reason")


@pytest.mark.slow
def test_the_board_asks_for_suits_only_where_a_bonus_needs_them(page):
    page.open("?screen=board&rules=spanish&hand=6,7&up=5")
    mixed = page.text(".value-bars")
    assert page.choose("board-suits", "spades").text(".value-bars") != mixed
    assert page.query["hand"] == "6S,7S"
    assert page.press("board-play").cards("#hands") == ["6S", "7S"]
    assert not page.open("?screen=board&rules=spanish&hand=9,4&up=5").all("#board-particulars")


def test_the_board_takes_a_doubled_hand_and_deals_it(page):
    page.open("?screen=board&rules=spanish&hand=9,2,3&up=K").switch("board-doubled")
    assert page.text("#board-lead").startswith("Rescue")
    assert page.press("board-play").legal_moves == ["stand", "surrender"]


def test_a_free_hand_on_the_board_cannot_lose(page):
    page.open("?screen=board&rules=free_bet&hand=8,9&up=K&split=1")
    assert page.texts(".value-bars b")[0].startswith("−")
    assert page.switch("board-free").texts(".value-bars b")[:2] == ["+17.50", "+16.75"]


@pytest.mark.parametrize(
    ("query", "lead"),
    [
        ("rules=spanish&hand=9,2&up=K&doubled=1", "cannot have doubled"),
        ("rules=free_bet&hand=K,9&up=K&split=1&free=1", "Only a free split"),
        ("rules=6D&hand=9,2,3&up=K&doubled=1", "no rescue"),
        ("rules=6D,5CC&hand=2,2,3,3,4&up=K", "That is a Charlie"),
        ("rules=spanish&hand=10H,4&up=K", "10"),
    ],
)
def test_the_board_says_why_it_has_no_move(page, query, lead):
    assert lead in page.open(f"?screen=board&{query}").text("#board-lead")
    assert not page.all(".value-bars")


def at_the_table(page):
    parts = "#result", "#hands", "#dealer", "#bet", "#moves"
    return [page.text(part) for part in parts], page.legal_moves, page.figure("balance")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_options_plays_with_the_coach_and_the_review(page, seed):
    rng = Random(seed)
    rules = table_rules("casino", some_game(rng) | {"decks": 2, "side_bets": "buster" * (seed % 2)})
    language = [*catalogue.LANGUAGES][seed % 4]
    page.open("?table=casino", language, {"coach": "always", "standard": "exact"})
    page.table.seat.change_rules(options_of(rules))
    page.table.seat.bets = [Bet(50, {"buster": 10}), Bet(20)] if seed % 2 else [Bet(50)]
    page.do(page.part(Seating).seat_changed)
    for _ in range(3):
        before = page.table.seat.game.balance
        page.deal()
        while legal := page.legal_moves:
            assert legal == [move for move in Move if move in page.table.seat.game.legal_moves]
            assert page.press("hint").text("#why"), format_options(rules)
            shown = at_the_table(page)
            assert at_the_table(page.reload()) == shown
            page.play(rng.choice([move for move in legal if move in ("double", "split")] or legal))
        net = page.table.seat.game.balance - before
        assert page.text("#result b") == (f"{net:+,}".replace("-", "−") if net else "±0")
        page.press("review")
        while page.enabled("#step-on"):
            page.click("#step-on")
        assert page.text("#review-caption").startswith(page.text("#result strong"))
        page.press("close-sheet")
    assert len(page.screen("history").all(".past")) == 3
    assert page.screen("statistics").all(".rate")
    texts = catalogue.load(language)
    sheet = finish(export(page.part(Profile).history.lines(), texts.__getitem__))
    assert len(list(csv.reader(io.StringIO(sheet.decode("utf-8-sig"))))) == 4
