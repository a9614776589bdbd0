"""A flag that is given twice adds up or is refused. No value is dropped."""

import argparse

import pytest

from soft17 import cli

ADD_UP = {"--seen", "--rules", "--ramp", "--side-bets", "--index-plays"}
[COMMANDS] = (action.choices for action in cli._parser()._actions if action.dest == "command")
FLAGS = [
    (name, action.option_strings[0])
    for name, command in COMMANDS.items()
    for action in command._actions
    if action.option_strings and action.nargs != 0
]


def parse(name, *arguments) -> argparse.Namespace:
    """With any value for the flags that must be there."""
    needed = [a.option_strings for a in COMMANDS[name]._actions if a.required]
    rest = [word for flags in needed if flags[:1] != [arguments[0]] for word in (*flags[:1], "1")]
    return cli._parser().parse_args([name, *rest, *arguments])


@pytest.mark.parametrize(("name", "flag"), FLAGS)
def test_no_flag_drops_a_value(name, flag, capsys):
    if flag in ADD_UP:
        kept = str(getattr(parse(name, flag, "71", flag, "82"), flag[2:].replace("-", "_")))
        assert "71" in kept and "82" in kept
        return
    with pytest.raises(SystemExit, match="2"):
        parse(name, flag, "71", flag, "82")
    assert f"{flag} is given twice" in capsys.readouterr().err
    assert parse(name, flag, "71", flag, "71") == parse(name, flag, "71")


def test_cards_seen_add_up(capsys):
    def printed(*seen):
        assert cli.main(["odds", "--hand", "T6", "--up", "10", *seen]) == 0
        return capsys.readouterr().out

    assert printed("--seen", "5", "--seen", "K") == printed("--seen", "5 K")
    assert printed("--seen", "5", "--seen", "5") == printed("--seen", "two 5s")
    assert "with 2 other cards seen" in printed("--seen", "5", "--seen", "5")
