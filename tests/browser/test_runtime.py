"""Pyodide's paths that the other tests do not take."""

import pytest

from tools.build import build
from tools.player import Player
from tools.runtime import interpreter

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)
IPAD = """Object.defineProperties(Navigator.prototype, {
  platform: {value: "MacIntel"}, maxTouchPoints: {value: 5},
})"""
# Notes the exports of every module that is compiled, by whichever call.
WATCH = """{
  window.compiled = [];
  const {Module} = WebAssembly;
  const note = (result) => {
    const module = result.module ?? result;
    if (module instanceof Module) compiled.push(Module.exports(module).map((e) => e.name));
    return result;
  };
  WebAssembly.Module = new Proxy(Module, {construct: (_, args) => note(new Module(...args))});
  for (const name of ["compile", "compileStreaming", "instantiate", "instantiateStreaming"]) {
    const call = WebAssembly[name];
    WebAssembly[name] = (...args) => call(...args).then(note);
  }
}"""
FULL_STORAGE = """() => {
  Storage.prototype.setItem = () => {
    window.refused = true;
    throw new DOMException("", "QuotaExceededError");
  };
}"""
LATE_PYTHON = """<script type="py">import js; js.window.ran = "script"</script>
<b id="late" py-click="lambda _: setattr(__import__('js').window, 'ran', 'attribute')"></b>"""
INTERPRETER, TRAMPOLINE, ERROR_MARKER = "__main_argc_argv", "trampoline_call", "JsvError_Check"


@pytest.mark.parametrize(
    ("options", "script", "expected"),
    [
        ({"user_agent": IPHONE}, "", {INTERPRETER}),
        ({}, IPAD, {INTERPRETER}),
        ({}, "", {INTERPRETER, TRAMPOLINE, ERROR_MARKER}),
    ],
    ids=["iPhone", "iPad", "other"],
)
def test_apples_phones_and_tablets_play_without_wasm_gc(new_page, options, script, expected):
    page = new_page(**options)
    page.add_init_script(WATCH + script)
    player = Player(page).open("./?table=casino&bet=100&cards=8S,6H,8D,10C,10S,10D,10H")
    assert player.deal().play("split", "stand", "stand").figure("balance") == "10,200"

    # An error in JavaScript reaches Python through the marker that the guard replaces.
    player.open()
    page.evaluate(FULL_STORAGE)
    player.deal().finish()
    assert page.evaluate("refused")

    modules = [set(exports) for exports in page.evaluate("compiled")]
    # What is left is Emscripten's wrapper of one function, and Pyodide's empty probe.
    modules = [exports for exports in modules if exports - {"f"}]
    assert {name for name in expected if any(name in exports for exports in modules)} == expected
    assert len(modules) == len(expected)


def test_python_in_markup_that_is_added_later_is_not_run(page):
    player = Player(page).open("./?cards=10S,9H,10D,7C,2D")
    page.evaluate("markup => document.body.insertAdjacentHTML('beforeend', markup)", LATE_PYTHON)
    page.locator("#late").dispatch_event("click")
    assert player.deal().play("stand").figure("balance") == "1,050"
    assert page.evaluate("window.ran") is None


@pytest.mark.cold
def test_a_build_on_untrimmed_pyodide_plays(page, server, tmp_path):
    site = build(tmp_path, trimmed=False)
    assert site.asset("python.wasm") == interpreter.BINARY.read_bytes()
    server.folder = tmp_path
    with page.expect_response(f"**/{site.assets['python.wasm']}"):
        player = Player(page).open("./?cards=10S,9H,10D,7C,2D")
    assert player.deal().play("stand").figure("balance") == "1,050"
