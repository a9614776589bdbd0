"""Amounts as people write them."""

import doctest
from random import Random

import pytest

from soft17.engine.reading import amounts
from soft17.engine.reading.amounts import read_number
from soft17.engine.reading.text import ReadError

AMOUNTS = {
    500: "500|$500|$ 500|500$|US$500|NT$500|￥５００|€500|500 €|500원|500元|500 dollars|500.",
    2_000: "2,000|2 000|2\u00a0000|2\u202f000|2'000|2’000|２，０００|2k|2 K|2천|兩千|2,000.0",
    10_000: "10k|1萬|1万|1만|만|만원|一萬塊|₩10,000|$10K",
    10_005: "一萬零五|1만 05",
    15_000: "1.5만|1만5천|1만 5000|1萬5千|一万五千|만오천원|1,5萬",
    100_000: "10만|10만 원|10萬|십만|十万",
    1_100: "1.1k",
    1_125: "1,125",
    1_000_000: "1m|1.000.000|1 000 000|1,000k|백만|100萬",
    25_000_000: "2천5백만|2,500만",
    120_000_000: "1억 2천만|1.2億",
    15: "十五|십오",
    7.5: "7.5|7,5|7,50|7.50|７．５|7。5|7,5 €",
    1_000.5: "1,000.5|1.000,50|1 000,5|1'000.50|1000.500",
    1.125: "1.125|1。125",
    0.5: ".5|0.5|0,5|0.500",
    0.001: "0.001",
    0: "0|0.0",
}


@pytest.mark.parametrize("amount", AMOUNTS)
def test_an_amount_is_read_however_it_is_written(amount):
    read = {text: repr(read_number(text)) for text in AMOUNTS[amount].split("|")}
    assert {text: found for text, found in read.items() if found != repr(amount)} == {}


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("10.000", "10", "10000"),
        ("€2.500", "2.5", "2500"),
        ("1.250", "1.25", "1250"),
        ("0,500", "0.5", "500"),
        ("10,00", "10", "1000"),
        ("1,0000", "1", "10000"),
        ("1000,500", "1000.5", "1000500"),
        ("1.500k", "1500", "1500000"),
        ("1萬5", "10005", "15000"),
    ],
)
def test_two_readings_are_both_named_and_each_can_be_typed_back(text, first, second):
    with pytest.raises(ReadError, match=f"may be {first} or {second}") as raised:
        read_number(text)
    assert (raised.value.facts["first"], raised.value.facts["second"]) == (first, second)
    assert (read_number(first), read_number(second)) == (float(first), float(second))


NO_NUMBERS = (
    "|.|$|k|-1|1e3|nan|1.2.3|1,2,3|,100|1 2|100 50|1_000|10²|1kk|1k 2k|1만 20000|5천3천|1,000,5"
    "|1,000 000|0.0000000001|10-20|3일|三四"
)


@pytest.mark.parametrize("text", NO_NUMBERS.split("|"))
def test_what_is_no_number(text):
    with pytest.raises(ReadError, match="must be a number"):
        read_number(text)


def test_a_long_text_is_refused_and_never_cut():
    with pytest.raises(ReadError, match="too long"):
        read_number("1" + " " * amounts.LONGEST_AMOUNT + "000")


def test_no_country_s_way_of_writing_an_amount_is_read_as_another_amount():
    rng, refused = Random(21), []
    for _ in range(2_000):
        whole = rng.randrange(1, 1_000) * 10 ** rng.randrange(7)
        cents = rng.choice([0, rng.randrange(1, 100)])
        group, point = rng.choice([",.", ".,", " ,", " .", "'.", ("", "."), ("", ",")])
        text = f"{whole:,}".replace(",", group) + (f"{point}{cents:02}" if cents else "")
        wanted = float(f"{whole}.{cents:02}")
        try:
            assert read_number(text) == wanted, text
        except ReadError as error:
            assert float(error.facts["second"]) == wanted, text
            refused.append(text)
    assert refused and all(text.count(".") == 1 and text.endswith("0") for text in refused)


def test_any_text_is_read_or_refused_with_a_cause():
    rng, outcomes = Random(22), set()
    for _ in range(3_000):
        text = "".join(rng.choices([*"0015,.' $k만千億-²", "000"], k=rng.randint(1, 6)))
        try:
            outcomes.add(type(read_number(text)))
        except ReadError as error:
            outcomes.add(error.cause)
    assert outcomes == {int, float, "number", "two_amounts"}


def test_the_examples_in_the_source():
    assert doctest.testmod(amounts) == (0, 1)
