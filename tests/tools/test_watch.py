"""What `tasks.py run` builds, and when."""

import sys
import threading
from itertools import islice
from pathlib import Path

from tools import watch

# Fails while the source says so. The odds never finish, so they can only be stopped.
BUILD = """
import pathlib, sys, threading
if sys.argv[1:]:
    threading.Event().wait()
source = pathlib.Path("py/game.py").read_text()
print("built", source)
sys.exit(source == "broken")
"""


def test_each_change_is_built_once_and_a_fault_stops_nothing(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(watch, "BUILD", [sys.executable, "-c", BUILD])
    (tmp_path / "py").mkdir()

    def batches():
        for text in ("first", "broken", "mended"):
            (tmp_path / "py/game.py").write_text(text)
            yield {"game.py"}
            yield set()

    watch.rebuild_on_change(batches())
    said = [line.partition(" in ")[0] for line in capfd.readouterr().out.splitlines()]
    assert said == ["built first", "Rebuilt", "built broken", "built mended", "Rebuilt"]


def test_an_edit_made_during_a_build_is_seen_and_only_sources_count(tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "ROOT", tmp_path)
    for folder in watch.FOLDERS:
        (tmp_path / folder).mkdir()
    batches = watch.watch_sources(threading.Event())
    for name in ("game.pyc", ".game.py.swp", "game.py"):
        (tmp_path / "py" / name).write_text("")
    changes = next(filter(None, islice(batches, 300)))
    assert {Path(file).name for _, file in changes} == {"game.py"}
