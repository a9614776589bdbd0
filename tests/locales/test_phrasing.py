"""Phrasings that a reader of Korean or Chinese would misread stay out of the catalogues."""

import re

import pytest

from soft17.coach.reasons import Reason
from soft17.engine import Move
from tools import catalogue

TEXTS = {lang: catalogue.load(lang) for lang in catalogue.LANGUAGES}
CHINESE = ("zh-Hans", "zh-Hant")

# The languages, the pattern, and a text that it must catch.
MISREAD = {
    "a number runs into a syllable that multiplies it": (
        ("ko",),
        r"[\d}] ?(만|천|백(?!업)|억)",
        "평균 {amount}만큼 잃어요",
    ),
    "a number runs into a character that multiplies it": (
        CHINESE,
        r"\} ?[万萬千百亿億]",
        "{bet} 萬一輸了",
    ),
    "a hand or a payout reads as a match's score": (
        ("ko",),
        r"(?<!\S)대 [\dA{]|[\d}]대 ?[\dA{]",
        "하드 {row} 대 {up}",
    ),
    "a form of 줄다 reads as 주다": (("ko",), r"얼마나 (주는|주나|준다|줍)", "얼마나 주는지"),
    "an adverb stands before a noun with no verb": (
        ("ko",),
        r"(?<!\S)(A|10) 먼저",
        "A 먼저 블랙잭은",
    ),
    "a payout is not written as 3:2": (
        CHINESE,
        r"[\d}一二三五] ?[赔賠比] ?[\d{一二三六]|[赔賠] ?[\d{][^ ，。]*:",
        "黑傑克 {per} 賠 {pays}",
    ),
}


@pytest.mark.parametrize("fault", MISREAD)
def test_no_text_can_be_misread(fault):
    languages, pattern, example = MISREAD[fault]
    assert re.search(pattern, example)
    for lang in languages:
        assert not [key for key, text in TEXTS[lang].items() if re.search(pattern, text)], lang


@pytest.mark.parametrize("lang", TEXTS)
def test_a_reason_does_not_repeat_the_move_that_stands_before_it(lang):
    reasons = [(reason, move) for reason in Reason for move in Move if reason.startswith(move)]
    assert len(reasons) >= 10
    for reason, move in reasons:
        word = TEXTS[lang][f"table.move.{move}"].lower()
        assert word not in TEXTS[lang][f"coach.why.{reason}"].lower(), reason
