"""Rules can be typed in Korean and Chinese, as the page says them and as players do."""

import pytest

from soft17.engine.reading.rules import read_rules
from soft17.engine.reading.text import ReadError
from soft17.engine.tables import PRESETS, table_rules
from tools import catalogue

TEXTS = {lang: catalogue.load(lang) for lang in ("ko", "zh-Hans", "zh-Hant")}
NAMED = ("standard", "european", "macau", "uk", "spanish", "pontoon", "free_bet")
# Each text, with its values, and the shorthand that says the same.
SAID = {
    "casino.preset.hits_soft_17": ({}, "H17"),
    "casino.preset.six_to_five": ({}, "6:5"),
    "casino.preset.six_to_five_text": ({}, "H17 NS"),
    "casino.preset.eight_decks": ({}, "8D"),
    "casino.preset.double_deck": ({}, "2D"),
    "casino.preset.standard_text": ({}, "6D LS"),
    "casino.preset.macau_text": ({}, "ENHC ES OBO"),
    "table.printed.pays": ({"pays": 6, "per": 5}, "6:5"),
    "table.printed.hits": ({}, "H17"),
    "table.printed.stands": ({}, "S17"),
    "coach.rules.decks": ({"n": 4}, "4D"),
    "coach.rules.no_peek": ({}, "peek=false"),
    "coach.rules.double_on": ({"n": "10–11"}, "D10"),
    "coach.rules.max_hands": ({"n": 3}, "SP3"),
    "coach.rules.double_after_split": ({}, "DAS"),
    "coach.rules.resplit_aces": ({}, "RSA"),
    "coach.rules.hit_split_aces": ({}, "HSA"),
    "coach.rules.surrender": ({}, "LS"),
    "coach.rules.early": ({}, "ES"),
    "coach.rules.early_not_ace": ({}, "ES10"),
    "coach.rules.no_hole_card": ({}, "ENHC"),
    "coach.rules.original_bets_only": ({}, "OBO"),
    "coach.rules.busted_bets_too": ({}, "OBBO"),
    "coach.rules.charlie": ({"n": 6}, "6CC"),
    "coach.rules.double_any_cards": ({}, "DAC"),
    "coach.rules.rescue": ({}, "DDR"),
    "coach.rules.dealer_22_pushes": ({}, "P22"),
    **{
        f"coach.rules.{name}": ({}, f"{name}=true")
        for name in ("spanish_decks", "twenty_one_wins", "bonuses", "double_aces_low", "free_bets")
    },
    "rules.without.split": ({}, "SP1"),
    "rules.without.double_after_split": ({}, "NDAS"),
    "rules.without.surrender": ({}, "NS"),
    "rules.without.insurance": ({}, "insurance=false"),
    "rules.type.depth": ({"depth": "80%"}, "80%"),
    "rules.type.no_depth": ({}, "CSM"),
}


def read(text):
    return read_rules("casino", text)


@pytest.mark.parametrize("lang", TEXTS)
def test_a_game_can_be_typed_by_its_name(lang):
    for name in NAMED:
        assert read(TEXTS[lang][f"casino.preset.{name}"]) == table_rules("casino", PRESETS[name])


@pytest.mark.parametrize("lang", TEXTS)
def test_a_rule_can_be_typed_as_the_page_says_it(lang):
    for key, (values, shorthand) in SAID.items():
        text = TEXTS[lang][key].format(**values)
        # These two starts differ in every switch, so a phrase that is passed over shows.
        for start in ("european", "pontoon"):
            assert read(f"{start} {text}") == read(f"{start} {shorthand}"), text


@pytest.mark.parametrize(
    ("text", "shorthand"),
    [
        ("6덱 소프트17 스탠드 스플릿 후 더블 가능 서렌더 불가 셔플 머신", "6D S17 DAS NS CSM"),
        ("더블덱, 에이스 리스플릿, 노 서렌더, 6대5", "2D RSA NS 6:5"),
        ("노홀카드 첫 베팅만 더블 9~11", "ENHC OBO D9"),
        ("八副牌软17要牌分牌后可以加倍不能投降", "8D H17 DAS NS"),
        ("澳門，分牌後不可加倍，Ａ可再分", "macau NDAS RSA"),
        ("마카오 -서렌더", "macau NS"),
        ("6D-서렌더 blackjack_pays=6:5", "6D LS 6:5"),
        ("spanish 加倍后不能投降", "spanish -DDR"),
    ],
)
def test_players_own_words_are_read(text, shorthand):
    assert read(text) == read(shorthand)


def test_an_error_names_the_words_as_they_were_typed():
    with pytest.raises(ReadError) as refused:
        read("可投降 8D 不能投降")
    assert refused.value.facts == {"first": "可投降", "second": "不能投降"}


@pytest.mark.parametrize(
    "text", ["소프트 17 히트 없음", "软17不要牌", "不是澳式21点", "셔플 머신 없음"]
)
def test_a_no_that_is_not_understood_is_never_dropped(text):
    with pytest.raises(ReadError):
        read(text)
