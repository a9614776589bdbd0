"""Putting the stand-ins where the page's modules look for the real things."""

import asyncio
import pkgutil
import random
from contextlib import suppress
from importlib import import_module
from types import SimpleNamespace

import soft17.web
from soft17.web import main
from soft17.web.platform import boot, timers
from soft17.web.shell import trainer
from soft17.web.shell.parts import Parts
from tests.web.harness.window import Arrival

MODULES = [import_module(m.name) for m in pkgutil.walk_packages(soft17.web.__path__, "soft17.web.")]


class _Current:
    def __init__(self, find):
        self._find = find

    def __getattr__(self, name):
        return getattr(self._find(), name)


class _Object(dict):
    def __getattr__(self, name):
        if name not in self:
            raise AttributeError(name)
        return self[name]


def _to_js(value):
    return _Object(value) if isinstance(value, dict) else value


class _Task:
    """What the stand-ins promise is settled already, but for a slow download."""

    result = None

    def __init__(self, window, work):
        self._window, self._work = window, work
        window.soon(self._run)

    def __del__(self):
        """A page may be left before its task's turn."""
        self._work.close()

    def _run(self):
        with suppress(StopIteration):
            awaited = self._work.send(None)
            if isinstance(awaited, Arrival):
                self._window.downloading.append(self._run)
            else:
                assert awaited is None, f"{self._work} waits for something that has no stand-in"
                self._window.soon(self._run)

    def add_done_callback(self, _callback):
        """An error goes straight to the test."""


def install(browser, monkeypatch):
    def remember_parts(*given):
        browser.current.parts = Parts(*given)
        return browser.current.parts

    everywhere = {
        "window": _Current(lambda: browser.current),
        "document": _Current(lambda: browser.current.document),
        "ffi": SimpleNamespace(create_proxy=lambda call: call, to_js=_to_js),
        "monotonic": lambda: browser.now / 1000,
    }
    for module in MODULES:
        for name in everywhere.keys() & vars(module).keys():
            monkeypatch.setattr(module, name, everywhere[name])
    tasks = SimpleNamespace(
        ensure_future=lambda work: _Task(browser.current, work), Task=_Task, sleep=asyncio.sleep
    )
    packs = {"sitecustomize": SimpleNamespace(add=list)}
    monkeypatch.setattr(timers, "asyncio", tasks)
    monkeypatch.setattr(timers, "_tasks", set())
    monkeypatch.setattr(boot, "sys", SimpleNamespace(modules=packs))
    collector = dict.fromkeys(("freeze", "enable", "disable"), lambda: None)
    monkeypatch.setattr(boot, "gc", SimpleNamespace(**collector))
    # Every run of a test gets the same shoes and the same questions.
    monkeypatch.setattr(random, "_urandom", random.Random(17).randbytes)
    monkeypatch.setattr(trainer, "Random", lambda: random.Random(17))
    monkeypatch.setattr(main, "time", browser)
    monkeypatch.setattr(main, "Parts", remember_parts)
