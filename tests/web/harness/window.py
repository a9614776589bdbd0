"""A browser with a clock that the test moves, and the `window` of each of its tabs."""

import json
import time
from collections import deque
from functools import partial
from itertools import count
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

from soft17.web.platform.browser import JsException
from tests.web.harness import built
from tests.web.harness.dom import Document, Target

SITE = "https://soft17.test/play/"


def refusal(name):
    error = JsException(name)
    error.name = name
    return error


def _class(make):
    return SimpleNamespace(new=make)


async def _promise(value):
    return value


def _files(lang, feature):
    return SimpleNamespace(to_bytes=lambda: built.pack(feature)), built.texts(f"{lang}-{feature}")


class Arrival:
    def __await__(self):
        yield self


class Storage(dict):
    quota = 5_000_000
    """In characters."""
    blocked = False

    def getItem(self, key):
        if self.blocked:
            raise refusal("SecurityError")
        return self.get(key)

    def setItem(self, key, text):
        self.getItem(key)
        if sum(len(k) + len(v) for k, v in (self | {key: text}).items()) > self.quota:
            raise refusal("QuotaExceededError")
        self[key] = text

    def removeItem(self, key):
        self.getItem(key)
        self.pop(key, None)


class Browser:
    """What outlasts a page. Change it before `open` to be another browser."""

    def __init__(self):
        self.now = 0.0
        """Milliseconds since `began`."""
        self.began = time.mktime((2026, 3, 14, 12, 0, 0, 0, 0, -1))
        self.storage = Storage()
        self.media = {"(prefers-reduced-motion: reduce)"}
        """The queries that match."""
        self.clipboard = ""
        self.clipboard_refuses = False
        self.downloads = []
        self.unreachable = set()
        """Of "features", a feature that waits to be wanted, and the files of `built.ODDS`."""
        self.slow = set()
        """Those whose downloads last until `Page.deliver`."""
        self.prefetching = False
        """Whether each download is at hand when Python starts, as an addressed screen's can be."""
        self.navigator = SimpleNamespace(
            userAgent="Mozilla/5.0 Chrome/140 Mobile Safari/537.36",
            vendor="Google Inc.",
            maxTouchPoints=5,
            clipboard=SimpleNamespace(writeText=self._copy),
        )
        self.windows = []
        self.current = None
        """The window whose Python is running."""

    def time(self):
        return self.began + self.now / 1000

    async def _copy(self, text):
        if self.clipboard_refuses:
            raise refusal("NotAllowedError")
        self.clipboard = text


class History:
    """One tab's entries, which last over a reload."""

    def __init__(self, address):
        self.entries = [(urljoin(SITE, address), None)]
        self.index = 0
        self.left = False
        """Back went past the first entry, to whatever came before the game."""
        self.window = None
        self.writes = []
        """When each was made. As in Safari, the 101st within 30 s is refused."""

    address = property(lambda self: self.entries[self.index][0])
    state = property(lambda self: self.entries[self.index][1])
    length = property(lambda self: len(self.entries))

    def pushState(self, state, _title, address=""):
        self._count_write()
        self.entries[self.index + 1 :] = [(urljoin(self.address, address), state)]
        self.index += 1

    def replaceState(self, state, _title, address=""):
        self._count_write()
        self.entries[self.index] = urljoin(self.address, address), state

    def _count_write(self):
        now = self.window.browser.now
        if sum(now - then < 30_000 for then in self.writes) >= 100:
            raise refusal("SecurityError")
        self.writes.append(now)

    def go(self, steps):
        """As in a browser, nothing changes until a later task."""
        self.window.soon(partial(self._traverse, steps))

    def back(self):
        self.go(-1)

    def forward(self):
        self.go(1)

    def _traverse(self, steps):
        if self.index + steps < 0:
            self.left = True
        elif self.index + steps < self.length:
            self.index += steps
            self.window.fire("popstate", state=self.state)


class Location:
    def __init__(self, history):
        self._history = history
        self.reloading = False

    href = property(lambda self: self._history.address)
    origin = SITE.removesuffix(urlsplit(SITE).path)
    pathname = property(lambda self: urlsplit(self.href).path)
    search = property(lambda self: f"?{urlsplit(self.href).query}".removesuffix("?"))
    hash = property(lambda self: f"#{urlsplit(self.href).fragment}".removesuffix("#"))

    def reload(self):
        self.reloading = True


class MediaQuery(Target):
    def __init__(self, browser, query):
        super().__init__()
        self._browser, self._query = browser, query

    matches = property(lambda self: self._query in self._browser.media)


class Parameters(dict):
    def __init__(self, given):
        pairs = parse_qsl(given.lstrip("?"), True) if isinstance(given, str) else given.items()
        self._pairs = list(pairs)
        for name, value in self._pairs:
            self.setdefault(name, value)

    def getAll(self, name):
        return [value for other, value in self._pairs if other == name]

    def toString(self):
        return urlencode(self)


class File(SimpleNamespace):
    def __init__(self, parts, name, options):
        data = b"".join(parts)
        super().__init__(data=data, size=len(data), name=name, **options)

    def slice(self, start, end):
        return File([self.data[start:end]], self.name, {})

    async def arrayBuffer(self):
        return SimpleNamespace(to_bytes=lambda: self.data)


def _number(options, amount):
    places = options["maximumFractionDigits"]
    return format(amount, f",.{places}{'%' if options['style'] == 'percent' else 'f'}")


def _date(options, milliseconds):
    clock = time.gmtime if options.get("timeZone") == "UTC" else time.localtime
    shape = "%Y-%m-%d %H:%M" if {"timeStyle", "hour"} & set(options) else "%Y-%m-%d"
    return time.strftime(shape, clock(milliseconds / 1000))


def _formatter(format):
    return _class(lambda _lang, options: SimpleNamespace(format=partial(format, options)))


def _plurals(lang, _options):
    return SimpleNamespace(select=lambda n: "one" if (lang, abs(n)) == ("en", 1) else "other")


INTL = SimpleNamespace(
    NumberFormat=_formatter(_number),
    DateTimeFormat=_formatter(_date),
    ListFormat=_formatter(lambda _options, items: ", ".join(items)),
    PluralRules=_class(_plurals),
)
"""Numbers and plurals are true to the game's languages. Dates and lists have one form in all."""


class Window(Target):
    innerHeight, scrollY, printed = 844, 0, 0
    Intl = INTL
    URLSearchParams, File, Path2D = _class(Parameters), _class(File), _class(str)
    JSON = SimpleNamespace(stringify=json.dumps)
    Object = SimpleNamespace(keys=list)
    AbortSignal = SimpleNamespace(timeout=lambda _milliseconds: None)
    performance = SimpleNamespace(mark=lambda _name: None)

    def __init__(self, browser, history, lang):
        super().__init__()
        self.browser, self.history, self.location = browser, history, Location(history)
        history.window = self
        self.tasks, self.messages, self.timers = deque(), deque(), {}
        self.files, self.queries, self._channels, self._ids = {}, {}, [], count(1)
        self.features, self.downloading = [], []
        """The features asked for, and the tasks that wait for a slow one."""
        self.document = Document(self, built.page(lang))
        self.navigator, self.localStorage = browser.navigator, browser.storage
        self.Date = SimpleNamespace(now=lambda: 1000 * browser.time())
        self.URL = SimpleNamespace(createObjectURL=self._name, revokeObjectURL=self.files.pop)
        self.MessageChannel = _class(self._message_channel)
        self.BroadcastChannel = _class(self._broadcast_channel)
        self.soft17 = SimpleNamespace(
            root=SITE,
            config=SimpleNamespace(assets={name: name for name in built.ODDS}),
            texts=built.texts(lang),
            atHand=SimpleNamespace(get=partial(self._at_hand, lang)),
            feature=partial(self._feature, lang),
            morph=lambda element, *given: element.morph(*given),
        )

    def soon(self, task):
        self.tasks.append(task)

    def setTimeout(self, ring, milliseconds, *arguments):
        self.timers[key := next(self._ids)] = self.browser.now + milliseconds, ring, arguments
        return key

    def clearTimeout(self, key):
        self.timers.pop(key, None)

    def matchMedia(self, query):
        return self.queries.setdefault(query, MediaQuery(self.browser, query))

    def getComputedStyle(self, _element):
        return SimpleNamespace(getPropertyValue=lambda _name: "")

    def scrollTo(self, _x, y):
        self.scrollY = y

    def print(self):
        self.printed += 1

    async def fetch(self, address, _options=None):
        name = address.removeprefix(SITE)
        while name in self.browser.slow:
            await Arrival()
        if name not in built.ODDS or name in self.browser.unreachable:
            raise refusal("TypeError")
        return SimpleNamespace(text=lambda: _promise(built.odds(name)))

    async def _feature(self, lang, name):
        self.features.append(name)
        while name in self.browser.slow:
            await Arrival()
        if name in self.browser.unreachable:
            raise refusal("TypeError")
        return _files(lang, name)

    def _at_hand(self, lang, name):
        if not self.browser.prefetching:
            return None
        return built.odds(name) if name in built.ODDS else _files(lang, name)

    def _name(self, file):
        self.files[address := f"blob:{next(self._ids)}"] = file
        return address

    def _message_channel(self):
        near = SimpleNamespace()
        far = SimpleNamespace(postMessage=lambda m: self.messages.append(lambda: near.onmessage(m)))
        return SimpleNamespace(port1=near, port2=far)

    def _broadcast_channel(self, _name):
        def post(data):
            for window in self.browser.windows:
                for other in window._channels if window is not self else ():
                    window.soon(partial(other.fire, "message", data=data))

        self._channels.append(channel := Target())
        channel.postMessage = post
        return channel
