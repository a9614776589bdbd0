"""The `soft17` command, without a wheel or a browser."""

import json
import shutil
import socket

import pytest
from shared_cache import CACHE

from soft17 import Game, cli, move_values
from soft17.backup import file as backup
from soft17.engine.moves import Move
from soft17.odds.search import finish
from soft17.profile.profile import Profile
from soft17.stats.grader import Grader
from soft17.storage.store import Store


class Memory(dict):
    set = dict.__setitem__

    def remove(self, key):
        self.pop(key, None)


@pytest.fixture
def soft17(capsys):
    """Runs the command, which must succeed, and returns what it printed."""

    def soft17(*arguments):
        assert cli.main(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    return soft17


@pytest.fixture
def refusal(capsys):
    """Runs the command, which must fail with one line, and returns that."""

    def refusal(*arguments):
        try:
            status = cli.main(list(map(str, arguments)))
        except SystemExit as end:
            status = end.code
        out, err = capsys.readouterr()
        assert status and not out and len(err.splitlines()) == 1
        return err

    return refusal


@pytest.fixture
def release(tmp_path, monkeypatch):
    """`release("a")` installs a small site whose files depend on the name."""

    def release(name):
        folder = tmp_path / "releases" / name
        (folder / "assets").mkdir(parents=True)
        (folder / "index.html").write_text(name)
        (folder / f"assets/game.{name}.pack").write_text(name)
        monkeypatch.setattr(cli, "SITE", folder)

    return release


@pytest.fixture
def backup_file(tmp_path):
    """One round at Classic: standing on 10 6 against a ten, and winning 50 all the same."""
    profile = Profile(Store(Memory()), lambda: 1_700_000_000)
    seat = profile.save.seat("classic")
    seat.game = Game("classic", cards="10S 10H 6D 6C KD")
    profile.deal(seat)
    profile.play(seat, Move.STAND)
    finish(Grader(CACHE, profile).catch_up(lambda: 1))
    file = tmp_path / "backup.json"
    file.write_bytes(finish(backup.gather(profile.store, 1_700_000_000)).file())
    return file


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def test_odds_ranks_the_moves(soft17):
    rows = [line.split() for line in soft17("odds", "--hand", "10,6", "--up", "K").splitlines()]
    assert rows[1:4] == [
        ["hit", "-0.5069", "best"],
        ["stand", "-0.5430", "0.0360"],
        ["double", "-1.0139", "0.5069"],
    ]
    assert "no move" in soft17("odds", "--hand", "A K", "--up", "5")


def test_odds_says_back_what_it_understood(soft17):
    typed = ("odds", "--hand", "ace+7", "--up", "11", "--seen", "55", "--rules", "h17/2d")
    assert soft17(*typed) == soft17(*typed, "--table", "Casino")
    assert soft17(*typed).splitlines()[-2:] == [
        "Read as A 7 against A, with 2 other cards seen. Casino table, 2D H17 NDAS NS:",
        "2 decks, dealer hits soft 17, blackjack pays 3:2, dealer peeks, double on any two cards, "
        "split to 4 hands, no double after split, no surrender.",
    ]


def test_odds_passes_on_every_option(soft17):
    question = "--table casino --hand 9,7 --up A --seen 5,5,K --rules decks=2 --json"
    printed = soft17("odds", *question.split(), "--rules", "hits_soft_17=true")
    rules = {"decks": 2, "hits_soft_17": True}
    assert json.loads(printed) == move_values("casino", "9 7", "A", "5 5 K", rules)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal", "invalid choice: 'deal'"),
        ("odds --hand 10,6", "--up"),
        ("odds --hand 10,Z --up 5", "unknown card 'Z'"),
        ("odds --hand A,A,A,A --up A", "too many of A"),
        ("odds --hand 10,6 --up 5 --table hall --rules decks=2", "cannot be changed"),
        ("odds --hand 10,6 --up 5 --table casino --rules decks=9", "decks must be one of"),
        ("stats nowhere.json", "nowhere.json: No such file"),
        ("export anywhere", "no built game"),
        ("serve --site nowhere", "nowhere holds no built game"),
    ],
)
def test_an_error_is_one_line_with_its_cause(refusal, arguments, cause):
    assert cause in refusal(*arguments.split())


def test_serve_says_why_it_cannot_have_a_port(refusal, release):
    release("a")
    assert "not 70000" in refusal("serve", "--port", 70_000)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"cannot serve on port {port}" in refusal("serve", "--port", port)


def test_stats_splits_the_result_into_skill_and_luck(soft17, backup_file):
    figures = json.loads(soft17("stats", backup_file, "--json"))["tables"]["classic"]
    assert (figures["balance"], figures["wins"], figures["mistakes"]) == (1_050, 1, 1)
    assert figures["mistakes_cost"] == round(50 * (-0.5430 + 0.5069), 1)
    causes = ("house_edge", "mistakes_cost", "jackpot_bets", "luck")
    assert sum(figures[cause] for cause in causes) == pytest.approx(50)

    table = soft17("stats", backup_file)
    assert "2023-11-14 22:13 UTC" in table
    assert ["balance", "1,050"] in [line.split() for line in table.splitlines()]
    backup_file.write_text(backup_file.read_text(), "utf-16", newline="\r\n")
    assert soft17("stats", backup_file) == table


def test_stats_refuses_a_bad_backup(refusal, backup_file):
    text = backup_file.read_text()
    for bad, cause in [
        (text[:200], "cut short"),
        (text + " " * backup.LARGEST_FILE, "over 10 MB"),
        (text.replace('"classic"', '"a\\nb\\u001b"', 1), r"a\nb\x1b is unknown"),
    ]:
        backup_file.write_text(bad)
        assert cause in refusal("stats", backup_file)


def test_export_replaces_an_earlier_export_and_keeps_what_was_added(soft17, release, tmp_path):
    folder = tmp_path / "new" / "블랙잭"
    release("a")
    soft17("export", folder)
    added = {"CNAME": "example.org", "assets/mine.png": "mine"}
    for name, text in added.items():
        (folder / name).write_text(text)
    release("b")
    soft17("export", folder)
    (folder / ".soft17-export").unlink()
    assert contents(folder) == added | {"index.html": "b", "assets/game.b.pack": "b"}


def test_export_overwrites_nothing_else(soft17, refusal, release, tmp_path):
    release("a")
    other, edited, linked = tmp_path / "other", tmp_path / "edited", tmp_path / "linked"
    other.mkdir()
    (other / "notes.txt").write_text("mine")
    soft17("export", edited)
    (edited / "index.html").write_text("mine")
    soft17("export", linked)
    shutil.rmtree(linked / "assets")
    (linked / "assets").symlink_to(other)
    before = contents(tmp_path)
    assert "notes.txt" in refusal("export", other)
    assert "index.html" in refusal("export", edited)
    assert "assets" in refusal("export", linked)
    assert "is a file" in refusal("export", other / "notes.txt")
    assert contents(tmp_path) == before
