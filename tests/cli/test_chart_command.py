"""`soft17 chart`."""

import json

import pytest
from shared_cache import CACHE

from soft17 import cli
from soft17.odds import stored
from tools.build import odds_tables


@pytest.fixture
def chart(capsys, own_pins):
    stored.install(CACHE, odds_tables())

    def chart(*arguments, fails=False):
        assert cli.main(["chart", *arguments]) == fails
        return capsys.readouterr()[fails]

    return chart


def test_the_chart_is_a_grid_for_the_rules_that_were_read(chart):
    lines = [" ".join(line.split()) for line in chart("--rules", "6D H17 DAS LS").splitlines()]
    assert "dealer hits soft 17" in lines[1]
    assert "hard 17 S S S S S S S S S Rs" in lines
    assert "soft 18 Ds Ds Ds Ds Ds S S H H H" in lines
    assert "pair A P P P P P P P P P P" in lines
    assert "true count" not in " ".join(lines)
    assert "pair" not in chart()


@pytest.mark.slow
def test_indexes_are_listed_the_most_valuable_first(chart):
    assert "any A insure decline +3 or more" in " ".join(chart("--indexes").split())
    assert "hard 16 10 stand hit, if you cannot surrender 0 or more" in " ".join(
        chart("--indexes").split()
    )
    report = json.loads(chart("--table", "casino", "--indexes", "--json"))
    assert report["indexes"][:2] == [
        {
            "hand": "any",
            "up": "A",
            "move": "insure",
            "at": pytest.approx(3, abs=0.1),
            "above": True,
        },
        {
            "hand": "hard 16",
            "up": "10",
            "move": "stand",
            "at": pytest.approx(0, abs=0.3),
            "above": True,
        },
    ]
    above = {(play["hand"], play["up"], play["move"]): play["above"] for play in report["indexes"]}
    assert (above["hard 13", "2", "hit"], above["pair 10", "6", "split"]) == (False, True)
    assert {"hand": "hard 16", "up": "10", "moves": ["surrender", "hit"]} in report["chart"]
    assert "indexes" not in json.loads(chart("--json"))


def test_what_makes_no_sense_is_named(chart):
    assert "shuffles every round" in chart("--table", "classic", "--indexes", fails=True)
    assert "H19" in chart("--rules", "6D H19", fails=True)
