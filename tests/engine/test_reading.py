"""Cards, hands and rules as people type them."""

import doctest
import re
from random import Random

import pytest

from soft17 import Game, move_values
from soft17.engine import CASINO, DECK
from soft17.engine.cards import RANKS, parse_cards
from soft17.engine.options import RULE_OPTIONS, after_choice
from soft17.engine.reading import shorthand
from soft17.engine.reading.hands import hand_of, read_hand, read_up, split_question, unseen_after
from soft17.engine.reading.rules import WORDS, read_rules, read_table
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.reading.text import ReadError, keys_pressed, read_switch
from soft17.engine.tables import CLASSIC, PRESETS, format_options, options_of, table_rules
from soft17.profile.links import linked_table, practice_seat

HANDS = {
    "A 7": "A7|a-7|A,7|a / 7|ace,7|Ace & seven|an ace and a 7|a and 7|11 7|1+7|Ａ７|Ａ，７|A、7|A·7"
    "|[A, 7]|A–7|ㅁ7|ㄇ˙|에이스 7|에이스랑 칠|尖七|A和7|soft 18|Soft18|소프트 18|軟18|A\u30007|A ⑦"
    "|A 7️⃣|A ٧|AS7H|♠A♥7|ace of spades, 7 of hearts|黑桃A 紅心7|스페이드 A 하트 7|aceseven"
    "|{A,7}|A〜7|A加7|one seven|에이스,세븐",
    "10 6": "T6|t6|106|10+6|10.6|10s6h|ten six|a ten and a six|十 六|ㅅ6"
    "|十六點|hard 16|硬16點|１０６",
    "8 8": "88|8-8|pair of 8s|a pair of eights|eights|two eights|two 8s|8 pair"
    "|8 페어|一對8|對八|8对|兩張8|8s8s",
    "A A": "AA|1 1|11,11|aces|pair of aces|ㅁㅁ|soft 12",
    "6 6": "sixes|pair of sixes|pair of 6's",
    "A K": "ak|마|ace king|에이스 킹|A老K",
    "10 10": "1010|TT|hard 20",
    "Q J": "버|queen jack|皮蛋 鉤|퀸잭",
    "2 3 A 5": "23A5|2315|two three ace five",
    "7 7 7": "777|three 7s|THREE 7S|three sevens|3 sevens|3 7's|three 7’s|三張7|3个7|7 세 장|7 3장",
    "5 5 6": "two 5s 6|two 5s and a 6|two fives, one six|a pair of 5s and a six|兩張5 6",
    "2 5": "2 5s|2S 5S|two 5|two five",
}


@pytest.mark.parametrize("ranks", HANDS)
def test_a_hand_is_read_however_it_is_typed(ranks):
    read = {text: " ".join(c.rank for c in read_hand(text)) for text in HANDS[ranks].split("|")}
    assert {text: found for text, found in read.items() if found != ranks} == {}


@pytest.mark.parametrize(
    "text",
    [
        "AS 7H",
        "as7h",
        "♠A ♥7",
        "SA H7",
        "A♤ 7❤️",
        "黑桃A紅心7",
        "ace of spades 7 hearts",
        "ㅁㄴ 7ㅗ",
    ],
)
def test_suits_stay_with_their_ranks(text):
    assert [str(card) for card in parse_cards(text)] == ["AS", "7H"]


def test_every_released_spelling_keeps_its_meaning():
    for card in DECK:
        symbol = "♠♥♦♣"["SHDC".index(card.suit)]
        for rank in {card.rank, card.rank.replace("10", "T")}:
            for suit in (card.suit, symbol, f"{symbol}\ufe0f"):
                assert parse_cards(rank + suit) == parse_cards((rank + suit).lower()) == [card]
    assert parse_cards(", ".join(map(str, DECK))) == list(DECK)


def test_a_count_before_a_plural_is_never_taken_for_a_card():
    numbers = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    names = ["ace", *numbers, "jack", "queen", "king"]
    for count, number in enumerate(numbers, 2):
        for rank, name in zip(RANKS, names, strict=True):
            plural = name + ("es" if name == "six" else "s")
            for text in (f"{number} {rank}s", f"{number} {plural}", f"{count} {rank}'s"):
                read = [card.rank for card in parse_cards(f"9, {text}, 4")]
                assert read == ["9", *[rank] * count, "4"], text


def test_cards_without_suits_fit_one_deck():
    assert len(set(parse_cards("A A AS A 7 7 7 7"))) == 8


def test_an_up_card_of_11_is_an_ace():
    assert move_values("Classic", "T6", "11") == move_values("classic", "10 6", "A")


@pytest.mark.parametrize("soft", [False, True])
def test_a_total_stands_for_cards_that_make_it(soft):
    for total in range(12 if soft else 4, 22):
        values = [card.value for card in parse_cards(hand_of(total, soft=soft))]
        assert (sum(values) + 10 * soft, 1 in values) == (total, soft)


@pytest.mark.parametrize(
    "text", ["A7 vs 9", "a7v9", "A 7 against nine", "ace seven VS. 9", "A7 대 9", "A7對莊家9"]
)
def test_a_question_names_the_hand_and_the_up_card(text):
    hand, up = split_question(text)
    assert ([card.rank for card in read_hand(hand)], read_up(up).rank) == (["A", "7"], "9")


@pytest.mark.parametrize("text", ["five seven", "一對8", "對8", "8對", "클로버 7 8"])
def test_a_hand_alone_names_no_up_card(text):
    assert split_question(text) == (text, "")


def test_the_keys_under_an_input_method():
    assert keys_pressed("6ㅇ ㅗ17 ㅇㅁㄴ ㅣㄴ 두ㅗㅊ ㅐㅠㅐ 값") == "6d h17 das ls enhc obo rkqt"
    assert keys_pressed("ˊㄎ ㄘㄅ˙ ㄎㄇㄋ ㄠㄋ") == "6d h17 das ls"


@pytest.mark.parametrize(
    ("read", "text", "cause", "facts"),
    [
        (read_hand, "16", "two_readings", {"text": 16, "first": "10 6", "second": "A 6"}),
        (read_hand, "11", "two_readings", {"text": 11, "first": "6 5", "second": "A A"}),
        (read_hand, "20", "two_readings", {"text": 20, "first": "10 10", "second": "A 9"}),
        (parse_cards, "one 5", "two_readings", {"text": "one 5", "first": "5", "second": "A 5"}),
        (read_up, "a king", "two_readings", {"text": "a king", "first": "K", "second": "A K"}),
        (parse_cards, "K, aces", "card", {"card": "aces"}),
        (read_hand, "KQ5", "bust", {"total": 25}),
        (read_hand, "soft 9", "no_total", {"total": 9}),
        (read_hand, "A7 " * 2_000, "too_long", {"limit": 5_000}),
        *(
            (read_hand, f"5 {word}", "card", {"card": word})
            for word in ("711", "16", "30", "AX", "♠♠♠", "二十", "<b>", "²")
        ),
        (read_up, "13", "card", {"card": "13"}),
        (read_up, "♠", "card", {"card": "♠"}),
        (read_up, "66", "one_up", {"count": 2}),
        (read_table, "Poker", "table", {"table": "Poker"}),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_names_its_cause(read, text, cause, facts):
    with pytest.raises(ReadError) as raised:
        read(text)
    assert (raised.value.cause, raised.value.facts) == (cause, facts)


OFF = {"double_after_split": False, "surrender": False}
RULES = [
    ("6D H17 DAS LS|ls,das,h17|6d/h17/das/ls|6d-h17-das-ls", {"hits_soft_17": True}),
    ("H-17 DAS late surrender|６Ｄ，Ｈ１７、ＤＡＳ　ＬＳ", {"hits_soft_17": True}),
    ("6ㅇ ㅗ17 ㅇㅁㄴ ㅣㄴ|hits_soft_17=true|Hits-Soft-17 = yes", {"hits_soft_17": True}),
    ("6D|S17|6 decks|6-deck|6덱|6副牌|no DAS|no surrender|DOA|DA2 SP4 NRSA NS 3:2 75%", OFF),
    ("3/2|BJ 3 to 2|3:2 BJ, pen 75%", OFF),
    ("SD|single deck|1 deck|1D decks=1", OFF | {"decks": 1}),
    ("DD 6:5|2D/6:5|double-deck 6/5", OFF | {"decks": 2, "blackjack_pays": "6:5"}),
    ("D9 SP2|sp2 double_on=9-11", OFF | {"double_on": "9-11", "max_hands": 2}),
    ("RSA HSA DAS LS", {"resplit_aces": True, "hit_split_aces": True}),
    ("DAS LS 66.7 %|penetration=0.667|penetration=66.7%", {"penetration": 0.667}),
    ("DAS ES", {"surrender": "early", "peek": False, "original_bets_only": True}),
    ("DAS ES ENHC", {"surrender": "early", "hole_card": False}),
    ("6D S17 DAS ENHC OBO ES10 CSM|Macau|마카오|澳門", PRESETS["macau"]),
    ("macau H17", PRESETS["macau"] | {"hits_soft_17": True}),
    ("6D +DAS -LS|-LS,DAS|6D DAS (-late surrender)|DAS −LS|DAS -LSR", {"surrender": False}),
    ("6D-DAS-LS|6D - DAS - LS|-6D -S17 DAS LS|DAS & LS|DAS LS -ES|DAS/-LS", {}),
    ("macau -CSM", PRESETS["macau"] | {"penetration": 0.75}),
    ("macau -ES10", PRESETS["macau"] | {"surrender": False}),
    ("surrender=late", {}),
    ("decks=4,decks=2|decks=2", {"decks": 2}),
    ("| ,", {}),
]


@pytest.mark.parametrize(("texts", "options"), RULES, ids=range(len(RULES)))
def test_rules_are_read_however_they_are_typed(texts, options):
    for text in texts.split("|"):
        assert read_rules("casino", text) == table_rules("casino", options), text


@pytest.mark.parametrize(
    ("text", "cause", "named"),
    [
        ("6D FOO", "rule", "FOO"),
        ("jokers=2", "rule", "jokers"),
        ("decks", "rule", "decks"),
        ("9D", "rule_value", "9D"),
        ("SP9", "rule_value", "SP9"),
        ("3:1", "rule_value", "3:1"),
        ("99%", "rule_value", "99%"),
        ("peek=", "rule_value", "peek="),
        ("decks=" + "9" * 4_500, "rule_value", "decks=999"),
        ("H17 6D s17", "contradiction", "'s17' contradicts 'H17'"),
        ("6D decks=2", "contradiction", "'decks=2' contradicts '6D'"),
        ("DAS -DAS", "contradiction", "'-DAS' contradicts 'DAS'"),
        ("CSM 75%", "contradiction", "75%"),
        ("ENHC peek=true", "contradiction", "'peek=true' contradicts 'ENHC'"),
        ("peek=true ES", "contradiction", "'peek=true' contradicts 'ES'"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_rule_is_named(text, cause, named):
    with pytest.raises(ReadError, match=named) as raised:
        read_rules("casino", text)
    assert raised.value.cause == cause


@pytest.mark.parametrize("word", WORDS)
def test_a_minus_takes_away_what_a_word_turns_on(word):
    name, value = WORDS[word]
    picks_one_of_several = re.fullmatch(r"[HS]17|DOA|D\d+|N.+", word)
    for start in ("6D", "macau", "standard"):
        read = getattr(read_rules("casino", f"{start} -{word}"), name)
        assert (read == value) == bool(picks_one_of_several), start


@pytest.mark.slow
def test_any_rule_set_reads_back_the_same():
    rng = Random(14)
    for _ in range(500):
        rules = CASINO
        for option in rng.sample(list(RULE_OPTIONS.values()), rng.randint(1, len(RULE_OPTIONS))):
            odd = option.span and rng.random() < 0.3
            value = rng.uniform(*option.span) if odd else rng.choice(option.values)
            rules = table_rules("casino", after_choice(rules, {option.name: value}))
        words = write_rules(rules).split()
        rng.shuffle(words)
        assert read_rules("casino", rng.choice(" ,/").join(words).swapcase()) == rules, words
        assert read_rules("casino", format_options(rules)) == rules
        assert read_rules("casino", options_of(rules)) == rules


def test_rules_are_written_as_players_write_them():
    assert write_rules(read_rules(None, "macau")) == "6D S17 DAS ENHC OBO ES10 CSM"
    assert doctest.testmod(shorthand) == (0, 2)


def test_any_text_is_read_or_refused_with_a_cause():
    rng = Random(17)
    pieces = [*"A1067TKSHD ,=:%./-²ㅁ마♠", "ace", "and", "soft", "decks", "peek", "對", "SP", "ES"]
    outcomes = set()
    for _ in range(3_000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 5)))
        for read in (read_hand, read_up, lambda text: read_rules(None, text)):
            try:
                outcomes.add(bool(read(text)))
            except ReadError as error:
                outcomes.add(error.cause)
    assert outcomes >= {True, "card", "rule", "rule_value", "two_readings", "one_up"}


def test_games_and_links_share_the_reader():
    query = {"cards": "A 9 7 K", "rules": "2d h17"}
    assert linked_table(query) == linked_table({"table": "CASINO"}) == read_table("카지노")
    seat = practice_seat(query, "casino")
    game = Game("Casino", cards="a97k", rules="DD H17")
    assert (seat.rules, seat.game.shoe.cards[:4]) == (game.rules, game.shoe.cards[:4])
    assert (game.rules.decks, [card.value for card in game.shoe.cards[:4]]) == (2, [1, 9, 7, 10])


def test_more_cards_than_the_shoe_holds_are_refused_with_the_cause():
    with pytest.raises(ReadError, match="too many of 10: the shoe holds 16, not 17"):
        unseen_after(CLASSIC, parse_cards("K " * 17))
    with pytest.raises(ReadError, match="none for the dealer's hole card"):
        unseen_after(CLASSIC, DECK)


def test_a_switch_is_yes_or_no():
    assert (read_switch(" ON "), read_switch("0")) == (True, False)
    with pytest.raises(ReadError, match="expected 1 or 0, not 'maybe'"):
        read_switch("maybe")
