"""`soft17 simulate`."""

import json
import os
import select
import signal
import subprocess
import sys

import pytest

from soft17 import cli, simulate
from soft17.cli import simulate as command
from tools.project import ROOT

pytestmark = pytest.mark.usefixtures("built_odds")
STUDY = "simulate --bet 0 --ramp 0=10,2=40 --system zen --boxes 2 --indexes --rounds 100k --seed 1"
TRIPS = "--bankroll 1,000 --trip 200"


@pytest.mark.slow
def test_json_is_the_simulation(capsys):
    assert cli.main(f"{STUDY} {TRIPS} --pace 100 --json".split()) == 0
    plan = {"bet": 0, "ramp": {0: 10, 2: 40}, "system": "zen", "boxes": 2, "indexes": True}
    run = simulate("casino", 1e5, seed=1, bankroll=1000, trip=200, **plan)
    printed = capsys.readouterr()
    hour = {"hourly": 100 * run.mean, "hourly_deviation": 10 * run.deviation}
    assert (json.loads(printed.out), printed.err) == (vars(run) | hour, "")


@pytest.mark.slow
def test_it_leads_with_the_answer_and_says_what_it_played(capsys):
    assert cli.main(f"{STUDY} {TRIPS}".split()) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("On average a round gained ")
    for said in ("going broke ", "100,000 rounds with the seed 1", "2 boxes of 40 from +2", "Zen"):
        assert said in printed


@pytest.mark.slow
@pytest.mark.parametrize("rounds", ["1e3", "0.1E+4", "10^3", "10**3", "1,000"])
def test_rounds_may_be_a_power_of_ten(capsys, rounds):
    assert cli.main(["simulate", "--bet", "10", "--rounds", rounds, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["rounds"] == 1000


def test_a_missing_strategy_file_is_one_line(capsys, tmp_path):
    assert cli.main(["simulate", "--bet", "10", "--strategy", str(tmp_path / "mine.json")]) == 1
    assert capsys.readouterr().err.endswith("mine.json: No such file or directory\n")


def test_a_log_gets_a_line_of_progress_every_ten_seconds(capsys, monkeypatch):
    progress = command.ProgressLine(1000)
    for second in range(1, 16):
        monkeypatch.setattr(command, "monotonic", lambda now=second: now)
        progress(second / 100)
    progress.clear()
    assert capsys.readouterr().err == "11% of 1,000 rounds, 0:01:29 left. Ctrl+C stops early.\n"


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_prints_the_result_so_far():
    screen, terminal = os.openpty()
    # A test run that was started in the background would pass on its deafness to Ctrl+C.
    hear = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    script = f"{hear}; from soft17.cli import main; raise SystemExit(main())"
    line = [sys.executable, "-c", script, "simulate", "--bet", "10", "--rounds", str(10**12)]
    with subprocess.Popen(line, cwd=ROOT / "py", stdout=subprocess.PIPE, stderr=terminal) as run:
        try:
            assert select.select([screen], [], [], 120)[0]
            assert b"0% of 1,000,000,000,000 rounds" in os.read(screen, 1000)
            run.send_signal(signal.SIGINT)
            printed = run.communicate(timeout=60)[0].decode()
        finally:
            run.kill()
            os.close(screen)
            os.close(terminal)
    assert run.returncode == 0
    assert printed.startswith("Stopped after ")
    assert "On average a round " in printed
