"""Browser profiles in which the interpreter is compiled already, lent to one test after another.

A new profile has a new process, which compiles the interpreter again. That costs more than most
tests' own work. Here an idle tab holds the compiled code, and each test's tab joins its process.
"""

from contextlib import contextmanager

FLAG = "--process-per-site"
OPTIONS = {"viewport", "permissions", "has_touch", "is_mobile"}
"""A page with any other option is too rare to keep a profile for."""
HOLD = "async file => { window.held = await WebAssembly.compileStreaming(fetch(file)) }"
TRUE_CLOCK = "Date.now.toString().includes('[native code]')"


def _refuse(*_arguments, **_options):
    raise AssertionError("This would reach later tests. Use the page, or mark the test `cold`.")


class WarmProfiles:
    def __init__(self, browser, site, url):
        self._browser, self._url, self._idle_tabs = browser, url, {}
        self._interpreter = next(site.glob("assets/python.*.wasm")).relative_to(site).as_posix()

    @contextmanager
    def tab(self, viewport, permissions=(), **options):
        """A new tab on empty storage. Takes the options of Playwright's new_context."""
        key = repr(sorted(options.items()))
        idle = self._idle_tabs.pop(key, None) or self._open(options)
        profile = idle.context
        if permissions:
            profile.grant_permissions(permissions)
        page = profile.new_page()
        page.set_viewport_size(viewport)
        yield page
        for other in profile.pages:
            if other is not idle:
                other.close()
        if not idle.evaluate(TRUE_CLOCK):  # Playwright cannot take its clock out again.
            profile.close()
            return
        profile.clear_permissions()
        idle.evaluate("localStorage.clear()")
        self._idle_tabs[key] = idle

    def _open(self, options):
        profile = self._browser.new_context(**options)
        profile.add_init_script = profile.route = _refuse
        idle = profile.new_page()
        idle.goto(self._url + "notices.txt")
        idle.evaluate(HOLD, self._interpreter)
        return idle
