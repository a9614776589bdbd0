"""The built site in Chromium. A test fails on any fault that one of its pages shows."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fonts import write_fonts
from tools.browser import chromium, wait_ready
from tools.project import NODE_MODULES
from tools.serve import Server

expect.set_options(timeout=20_000)


class Faults(list):
    """Console errors, uncaught errors and requests to other origins."""

    def __init__(self):
        self.allowed = []

    def allow(self, *patterns):
        """Accept the faults that match these regular expressions."""
        self.allowed += patterns

    def watch(self, context, origin):
        def console(message):
            if message.type == "error":
                self.append(f"console: {message.text} ({message.location.get('url')})")

        def request(request):
            if not request.url.startswith((origin, "data:", "blob:", "file:")):
                self.append(f"another origin: {request.url}")

        context.on("console", console)
        context.on("request", request)
        context.on("weberror", lambda event: self.append(f"uncaught: {event.error}"))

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
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(site):
    with Server(site) as server:
        yield server


@pytest.fixture
def faults():
    faults = Faults()
    yield faults
    assert not faults.unexpected(), "\n".join(faults.unexpected())


@pytest.fixture
def new_page(browser, server, faults):
    """Opens a page in a profile of its own. Takes the options of Playwright's new_context."""
    contexts = []

    def new_page(**options):
        usual = {
            "base_url": server.url,
            "viewport": {"width": 390, "height": 844},
            "locale": "en-US",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        contexts.append(context := browser.new_context(**usual | options))
        faults.watch(context, server.url.removesuffix(server.prefix) + "/")
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()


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
