"""`soft17 side-bet`."""

import json

import pytest

from soft17 import cli, side_bet_edge


@pytest.fixture
def side_bet(capsys):
    def side_bet(*arguments, fails=False):
        assert cli.main(["side-bet", *arguments]) == fails
        return capsys.readouterr()[fails]

    return side_bet


def test_it_gives_the_edge_each_line_and_what_it_understood(side_bet):
    said = side_bet("Perfect", "Pairs", "--rules", "8D")
    lines = [" ".join(line.split()) for line in said.splitlines()]
    assert lines[0] == "The house keeps 4.0964% of each perfect-pairs bet."
    assert f"a pair of one suit {7 / 415:.6%} 25 to 1" in lines
    assert lines[-1] == "Exact for 8D S17 NDAS NS, on a fresh shoe."


@pytest.mark.parametrize("pays", [["9,9,9,9,9"], ["9"] * 5, ["9:1 9:1 9:1 9:1 9:1"]])
def test_json_has_the_figures_that_python_gives(side_bet, pays):
    found = json.loads(side_bet("21+3", "--pays", *pays, "--seen", "Q♥", "--seen", "5s", "--json"))
    assert found["edge"] == side_bet_edge("21+3", pays=[9] * 5, seen="QH 5S")
    assert 1 - sum(10 * line["chance"] for line in found["lines"]) == pytest.approx(found["edge"])


def test_pays_that_favour_the_player_are_said_to(side_bet):
    assert side_bet("any pair", "--pays", "13").startswith("This any-pair bet favours the player")


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["royal match"], "unknown side bet 'royal match'"),
        (["21+3", "--pays", "9"], "21+3 needs 5 pays"),
        (["any-pair", "--pays", "lots"], "a pay is a number from 0"),
        (["any-pair", "--seen", "QX"], "QX"),
    ],
)
def test_bad_input_is_named(side_bet, arguments, error):
    assert error in side_bet(*arguments, fails=True)
