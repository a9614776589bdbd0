"""The built site in Chromium. A test fails on any fault that one of its pages shows."""

import re
from contextlib import ExitStack
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser import warm
from tests.browser.fonts import write_fonts
from tools.browser import chromium, launch, wait_ready
from tools.project import NODE_MODULES
from tools.serve import Server

expect.set_options(timeout=20_000)


class Address(NamedTuple):
    url: str
    prefix: str


class Faults(list):
    """Console errors, uncaught errors and requests to other origins."""

    def __init__(self):
        self.allowed = []

    def allow(self, *patterns):
        """Accept the faults that match these regular expressions."""
        self.allowed += patterns

    def watch(self, context, origin):
        """Returns what ends the watch when it is closed."""

        def console(message):
            if message.type == "error":
                self.append(f"console: {message.text} ({message.location.get('url')})")

        def request(request):
            if not request.url.startswith((origin, "data:", "blob:", "file:")):
                self.append(f"another origin: {request.url}")

        def error(event):
            self.append(f"uncaught: {event.error}")

        watching = ExitStack()
        for kind, listener in (("console", console), ("request", request), ("weberror", error)):
            context.on(kind, listener)
            watching.callback(context.remove_listener, kind, listener)
        return watching

    def unexpected(self):
        return [fault for fault in self if not any(re.search(p, fault) for p in self.allowed)]


@pytest.fixture(scope="session", autouse=True)
def fonts(tmp_path_factory):
    """Every browser that these tests start sees the same font."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FONTCONFIG_FILE", str(write_fonts(tmp_path_factory.mktemp("fonts"))))
        yield


@pytest.fixture(scope="session")
def browser(fonts):
    """For new profiles. They end too soon to gain from optimising the interpreter."""
    with chromium("--js-flags=--liftoff-only") as browser:
        yield browser


@pytest.fixture(scope="session")
def warm_server(site):
    with Server(site) as server:
        yield server


@pytest.fixture(scope="session")
def warm_profiles(browser, site, warm_server):
    with launch(browser.browser_type, warm.FLAG) as second:
        yield warm.WarmProfiles(second, site, warm_server.url)


@pytest.fixture
def server(request, site):
    """A test that is marked `cold` has its own, which it may change, break or stop."""
    if request.node.get_closest_marker("cold"):
        with Server(site) as server:
            yield server
    else:
        shared = request.getfixturevalue("warm_server")
        yield Address(url=shared.url, prefix=shared.prefix)


@pytest.fixture
def faults():
    faults = Faults()
    yield faults
    assert not faults.unexpected(), "\n".join(faults.unexpected())


@pytest.fixture
def new_page(request, browser, server, faults):
    """Opens a page with storage of its own. Takes the options of Playwright's new_context."""
    may_share = not request.node.get_closest_marker("cold")

    def new_page(**options):
        nonlocal may_share
        shares = may_share and warm.OPTIONS.issuperset(options)
        options = {
            "base_url": server.url,
            "viewport": {"width": 390, "height": 844},
            "locale": "en-US",
            "reduced_motion": "reduce",
            "service_workers": "block",
        } | options
        if shares:
            may_share = False  # A test's second page is another browser.
            page = opened.enter_context(request.getfixturevalue("warm_profiles").tab(**options))
        else:
            page = opened.enter_context(browser.new_context(**options)).new_page()
        origin = server.url.removesuffix(server.prefix) + "/"
        opened.enter_context(faults.watch(page.context, origin))
        return page

    with ExitStack() as opened:
        yield new_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def visit(request, server):
    """`visit("ko/?table=hall")` opens a path of the site, waits until it is ready, and returns
    the page: the `page` fixture's, unless another is given."""

    def visit(path="", page=None):
        page = page or request.getfixturevalue("page")
        page.goto(server.url + path, wait_until="commit")
        wait_ready(page)
        return page

    return visit


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` fails on any accessibility violation, in the whole page or under a selector."""
    source = (NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8")

    def axe(page, selector="html"):
        # The content security policy does not apply to what the debugger evaluates.
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        report = page.evaluate("s => axe.run(s, {resultTypes: ['violations']})", selector)
        found = [
            f"{rule['id']} at {node['target']}: {node['failureSummary']}"
            for rule in report["violations"]
            for node in rule["nodes"]
        ]
        assert not found, "\n".join(found)

    return axe
