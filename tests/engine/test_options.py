"""The table of rule options, and what is made from it."""

import json
import re

import pytest

from soft17.engine.options import RULE_OPTIONS, SWITCH, after_choice, chart_options
from soft17.engine.rules import EARLY_SURRENDERS
from soft17.engine.tables import CASINO, HALL, PRESETS, format_options, table_rules
from tools import catalogue
from tools.project import ROOT

EACH_OPTION = pytest.mark.parametrize("option", RULE_OPTIONS.values(), ids=list(RULE_OPTIONS))
TEXTS = catalogue.load("en")


@pytest.mark.parametrize(
    ("name", "hands"),
    [("resplit_aces", 2), ("resplit_aces", 1), ("double_after_split", 1), ("hit_split_aces", 1)],
)
def test_an_option_that_means_nothing_makes_no_difference(name, hands):
    off, on = (table_rules("casino", {"max_hands": hands, name: value}) for value in SWITCH)
    assert off == on
    assert format_options(on) == f"max_hands={hands}"
    assert table_rules("casino", {name: True}) != table_rules("casino", {name: False})


def test_the_european_preset_is_reached_with_resplit_aces_left_on():
    rules = CASINO
    for choice in (
        {"resplit_aces": True},
        {"peek": False},
        {"surrender": False},
        {"double_on": "9-11"},
        {"max_hands": 2},
    ):
        rules = table_rules("casino", after_choice(rules, choice))
    assert rules == table_rules("casino", PRESETS["european"])


@pytest.mark.parametrize(
    ("choice", "follows", "undoing"),
    [
        ({"hole_card": False}, {"peek": False}, {"hole_card": True}),
        ({"hole_card": False}, {"peek": False}, {"peek": True}),
        ({"surrender": "early"}, {"peek": False, "original_bets_only": True}, {"surrender": True}),
        ({"surrender": "early"}, {"peek": False, "original_bets_only": True}, {"peek": True}),
    ],
)
def test_a_choice_in_the_form_brings_what_it_needs_and_can_be_undone(choice, follows, undoing):
    chosen = table_rules("casino", after_choice(CASINO, choice))
    assert chosen == table_rules("casino", choice | follows)
    assert table_rules("casino", after_choice(chosen, undoing)) == CASINO


def test_what_a_chart_says_of_its_rules():
    assert list(chart_options(HALL).items()) == [
        ("decks", 6),
        ("hits_soft_17", False),
        ("blackjack_pays", "2:1"),
        ("peek", False),
        ("max_hands", 2),
        ("hit_split_aces", True),
    ]
    assert list(chart_options(CASINO))[3:] == ["max_hands", "surrender", "double_after_split"]
    assert list(chart_options(table_rules("casino", {"max_hands": 1})))[3:] == ["surrender"]


def test_what_format_1_left_out_keeps_its_meaning_and_its_order():
    assumed = [option.assumed for option in RULE_OPTIONS.values()]
    assert json.dumps(assumed[:12]) == (
        '[6, 0.75, false, "3:2", true, "any", true, 4, false, false, true, true]'
    )


@EACH_OPTION
def test_each_option_has_its_texts(option):
    keys = {f"casino.option.{option.name}"}
    if option.need:
        keys.add(f"casino.needs.{option.need.name}")
    # The chart takes these two from the felt's own print.
    if option.hidden_in_chart_title is not None and option.name not in (
        "hits_soft_17",
        "blackjack_pays",
    ):
        said = [value for value in option.values if value not in option.hidden_in_chart_title]
        keys |= {f"coach.rules.{'no_' * (value is False)}{option.name}" for value in said}
        keys |= {f"coach.rules.{value}" for value in said if value in EARLY_SURRENDERS}
    assert keys - TEXTS.keys() == set()


def test_the_manual_lists_every_option_with_its_values_and_default():
    def written(value):
        return f'`"{value}"`' if isinstance(value, str) else json.dumps(value)

    def values(option):
        if option.span:
            return f"{option.span[0]} to {option.span[1]}, or {option.values[0]}"
        return "true, false" if option.values is SWITCH else ", ".join(map(written, option.values))

    page = (ROOT / "docs/players/rules.md").read_text("utf-8")
    table = page.partition("| Option | Values | Standard |")[2].partition("\n\n")[0]
    assert re.findall(r"^\| `(\w+)` \| (.*?) \| (.*?) \|", table, re.M) == [
        (name, values(option), written(getattr(CASINO, name)))
        for name, option in RULE_OPTIONS.items()
    ]
