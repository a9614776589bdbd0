"""One tab, played as a person would. It reads like tools/player.py."""

import json
from contextlib import contextmanager
from functools import partial

from bs4 import Tag
from shared_cache import CACHE

from soft17.engine.tables import TABLES
from soft17.web import main
from soft17.web.features.loader import JOB as START_UP
from soft17.web.features.loader import Features
from soft17.web.shell.background import Background
from soft17.web.shell.controls import Controls
from soft17.web.shell.sheet import Sheet
from soft17.web.table.state import TableState
from tests.web.harness.dom import TYPED_IN
from tests.web.harness.window import File, History, Parameters, Window

SHORT = 500
"""Milliseconds. A longer timer, such as a toast's, rings only in `wait`."""


class Page:
    """After each gesture the page comes to rest, unless it is `frozen`."""

    def __init__(self, browser):
        self.browser = browser
        self.window = None
        self._frozen = self._working_held = False

    def open(self, address="", language="en", settings=None, storage=None, *, hidden=False):
        """`settings` are a first visit's: the speed is instant unless they say otherwise.
        `storage` adds to localStorage, by whole keys."""
        self.browser.storage.update(storage or {})
        first = {"version": 1, "speed": "instant"} | (settings or {})
        self.browser.storage.setdefault("soft17:settings", json.dumps(first))
        self.language = language
        return self._load(History(address), hidden)

    def reload(self):
        return self._load(self.window.history)

    def close(self):
        if self.window in self.browser.windows:
            self._run(self.window, partial(self.window.fire, "pagehide"))
            self.browser.windows.remove(self.window)

    def _load(self, history, hidden=False):
        self.close()
        self.window = window = Window(self.browser, history, self.language)
        self.browser.windows.append(window)
        window.document.hidden = hidden
        self._set_the_table()
        self.do(partial(main.start, CACHE))
        if self._working_held and not self._frozen and self.part(Background).running(START_UP):
            self.do(self.part(Features)._hurry)
        return self

    def _set_the_table(self):
        """As page/loader.js does."""
        storage = self.browser.storage
        last = "" if storage.blocked else storage.get("soft17:view", "").partition(" ")[0]
        room = self.query.get("room")
        with_room = (n for n, r in TABLES.items() if room and room in [x.id for x in r.rooms])
        usual = "hall" if self.language.startswith("zh") else "classic"
        wishes = (self.query.get("table"), *with_room, last, usual)
        self.root.setAttribute("data-table", next(name for name in wishes if name in TABLES))
        if "soft17:save" in storage or "bet" in self.query:
            self.find("#chips [checked]").checked = False

    # Gestures

    def do(self, task):
        """Run any code as a task of this page."""
        self._run(self.window, task)
        if self.window.location.reloading:
            return self.reload()
        return self if self._frozen else self.rest()

    def click(self, selector):
        """The first match that a finger could reach. It may be off: the page decides."""
        element = self._reach(selector)
        return self.do(lambda: (element.focus(), element.click()))

    def press(self, action, value=None):
        return self.click(f'[data-action="{action}"]{_having("data-value", value)}')

    def press_named(self, name):
        """The button on show that has these words in it."""
        element = self._reach(f'button:is(:-soup-contains("{name}"), [aria-label="{name}"])')
        return self.do(lambda: (element.focus(), element.click()))

    def unfold(self):
        """Open every folded part of the screen."""
        while self.shown("#sheet details:not([open]) > summary"):
            self.click("details:not([open]) > summary")
        return self

    def choose(self, action, value):
        """A radio button, or an option of a drop-down, by its `data-change`."""
        field = self._reach(f'[data-change="{action}"]:is(select, [value="{value}"])')
        if field.tag.name != "select":
            return self.click(f'[data-change="{action}"][value="{value}"]')
        assert field.querySelector(f'[value="{value}"]'), f"{action} has no option {value}"
        return self.change(field, str(value))

    def switch(self, action, on=True):
        selector = f'[type=checkbox][data-change="{action}"]'
        return self if self._reach(selector).checked == on else self.click(selector)

    def type(self, selector, text):
        """Replace a field's text. `key("Enter")` then submits its form."""
        return self.change(self._reach(selector), text)

    def upload(self, data, name="backup.json"):
        field = self.find("[type=file]")
        field.files = [File([data], name, {})]
        return self.do(partial(field.fire, "change"))

    def key(self, key, **fields):
        """`key` and `fields` are a KeyboardEvent's."""
        document = self.window.document
        target = document.activeElement if document.activeElement.shown else document.body
        code = {True: f"Digit{key}", False: f"Key{key.upper()}"}[key.isdigit()]

        def press():
            if not target.fire("keydown", **{"key": key, "code": code} | fields):
                return
            if key == "Escape" and document.modals:
                if document.modals[-1].fire("cancel", bubbles=False):
                    document.modals[-1].close()
            elif key in ("Enter", " ") and target.matches("button, summary"):
                target.click()
            elif key == "Enter" and target.matches(f"form input:is({TYPED_IN})"):
                target.closest("form").fire("submit")

        return self.do(press)

    def set_media(self, query, matches=True):
        """As when the window is resized."""
        (self.browser.media.add if matches else self.browser.media.discard)(query)
        return self.do(partial(self.window.matchMedia(query).fire, "change"))

    def back(self):
        """The browser's button, not the sheet's."""
        return self.do(self.window.history.back)

    def forward(self):
        return self.do(self.window.history.forward)

    def deal(self):
        assert self.enabled("#deal"), "Deal is off"
        return self.press("deal")

    def play(self, *moves):
        for move in moves:
            assert move in self.legal_moves, f"{move} is off"
            self.press("move", move)
        return self

    def finish(self):
        """End the round in play by the quickest legal moves."""
        while legal := self.legal_moves:
            self.play(next(move for move in ("decline", "stand", "hit") if move in legal))
        return self

    def screen(self, name, value=""):
        """Open a screen by its name, whichever menu leads to it, and see it downloaded."""
        self.do(self.part(Sheet).close)
        self.do(partial(self.part(Controls).act, name, str(value)))
        while self.root.hasAttribute("data-fetching") and self.window.tasks:
            self.step()
        return self

    def _reach(self, selector):
        document = self.window.document
        scope = document.modals[-1] if document.modals else self.root
        found = next((e for e in scope.querySelectorAll(selector) if e.shown), None)
        assert found, f"no {selector} is on show in {scope!r}"
        return found

    def change(self, field, text):
        assert not field.disabled, f"{field} is off"
        field.focus()
        field.value = text
        return self.do(lambda: (field.fire("input"), field.fire("change")))

    # Time

    @contextmanager
    def frozen(self):
        """Gestures run their own handlers and no more. `step`, `wait` and `rest` move on."""
        self._frozen = True
        yield self
        self._frozen = False

    @contextmanager
    def without_work(self):
        """Timers ring, but background searches make no headway. A page still loads whole."""
        self._working_held = True
        yield self
        self._working_held = False

    def deliver(self):
        """Let the slow downloads end."""
        self.browser.slow.clear()
        self.window.tasks += self.window.downloading
        self.window.downloading = []
        return self.rest()

    def step(self, within=SHORT):
        """Run one task, slice of background work, or timer that is so near. False if none is."""
        windows = self.browser.windows
        ready = [(w, w.tasks) for w in windows]
        ready += [(w, w.messages) for w in windows if not self._working_held]
        for window, queue in ready:
            if queue:
                self._run(window, queue.popleft())
                return True
        timers = [(timer[0], key, w) for w in windows for key, timer in w.timers.items()]
        due, key, window = min(timers, key=lambda timer: timer[:2], default=(None, None, None))
        if due is None or due > self.browser.now + within:
            return False
        self.browser.now = max(due, self.browser.now)
        _, ring, arguments = window.timers.pop(key)
        self._run(window, partial(ring, *arguments))
        return True

    def rest(self):
        """Until the cards have landed, the work is done and the buttons are on."""
        began = self.browser.now
        while self.step(10 * SHORT if self.table.animating else SHORT):
            assert self.browser.now - began < 600_000, "the page never comes to rest"
        return self.reload() if self.window.location.reloading else self

    def wait(self, milliseconds):
        end = self.browser.now + milliseconds
        while self.step(end - self.browser.now):
            pass
        self.browser.now = end
        return self

    def _run(self, window, task):
        self.browser.current = window
        task()
        if window.document.drawn:
            window.document.drawn = False
            _check_drawing(window)
        self.browser.current = self.window

    # Looking

    def part(self, kind):
        """The page's one `TableState`, `Profile`, `Background` or any `Part`."""
        return self.window.parts.get(kind)

    @property
    def table(self):
        return self.part(TableState)

    @property
    def root(self):
        return self.window.document.documentElement

    @property
    def focused(self):
        return self.window.document.activeElement

    @property
    def query(self):
        return dict(Parameters(self.window.location.search))

    @property
    def showing(self):
        """The name of the open screen, or None."""
        return self.find("#sheet")["data-screen"] if self.find("#sheet").open else None

    def find(self, selector):
        found = self.root.querySelector(selector)
        assert found, f"the page has no {selector}"
        return found

    def all(self, selector):
        return self.root.querySelectorAll(selector)

    def text(self, selector="#sheet-body"):
        return " ".join(self.find(selector).textContent.split())

    def texts(self, selector):
        return [" ".join(element.textContent.split()) for element in self.all(selector)]

    def shown(self, selector):
        return any(element.shown for element in self.all(selector))

    def enabled(self, selector):
        element = self.find(selector)
        return element["aria-disabled"] != "true" and not element.disabled

    def attributes(self, selector, name):
        return [element[name] for element in self.all(selector)]

    def cards(self, selector):
        """Such as "10S", for those that lie face up."""
        return self.attributes(f"{selector} [data-card]", "data-card")

    def figure(self, test_id):
        return self.text(f'[data-testid="{test_id}"]')

    def stored(self, name):
        return json.loads(self.browser.storage[f"soft17:{name}"])

    @property
    def legal_moves(self):
        return [button["data-value"] for button in self.all("#moves [aria-disabled=false]")]

    @property
    def record(self):
        return self.texts("#record dd")

    @property
    def notes(self):
        return " ".join(self.texts("#notes p"))

    @property
    def toast(self):
        return "".join(self.texts(".toast"))


def _having(attribute, value):
    return "" if value is None else f'[{attribute}="{value}"]'


def _check_drawing(window):
    """Every icon is in the page, and every control has a handler. A missing text has raised."""
    root = window.document.documentElement
    tags = [node for node in root.tag.descendants if isinstance(node, Tag)]
    icons = {f"#{tag['id']}" for tag in tags if tag.name == "symbol"}
    missing = {tag["href"] for tag in tags if tag.name == "use"} - icons
    assert not missing, f"the build would leave out {missing}"
    if not root.hasAttribute("data-loaded"):
        return
    for tag in tags:
        for kind in ("data-action", "data-change", "data-submit"):
            if (action := tag.attrs.get(kind)) and action not in window.parts.actions:
                sheet = window.document.wrap(tag).closest("#sheet")
                handled = window.parts.get(Controls).screen_actions if sheet else ()
                assert action in handled or (sheet and not sheet.open), f"nothing handles {tag}"
