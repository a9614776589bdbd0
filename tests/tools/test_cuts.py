"""Every cut in Pyodide stops the build when it misses."""

import ast
import re

import pytest

from tools import bundle
from tools.project import BuildError
from tools.runtime import interpreter
from tools.runtime.interpreter import glue
from tools.runtime.packing import trim
from tools.runtime.packing.cuts import Cut


@pytest.fixture(scope="module")
def pyodide():
    """The arguments of `glue.trimmed`."""
    imports = interpreter.imports()
    return interpreter.script(trimmed=False), interpreter.LOADER.read_text("utf-8"), imports


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("var wasmImports={", "var wasmImports = {", "var wasmImports"),
        ("var wasmImports={", "var wasmImports={},others={", "entries in wasmImports"),
        ('.sig="', '.signature="', "signatures"),
        (glue.BINDINGS, "function bind(wasmExports){", "assignWasmExports"),
        (glue.BINDINGS, f"prepare();{glue.BINDINGS}", "only names before"),
        (glue.BINDINGS, f"{glue.BINDINGS}if(a){{}}", "bindings of exports"),
        ('Module["', 'Exposed["', "properties of Module"),
        ("_emscripten_gl", "_emscripten_GL", "remove WebGL"),
        ("updateTableMap(0,", "updateTableMap(1,", "updateTableMap"),
        ('"Suspending"in', '"Suspending" in', "Suspending"),
        ('"Suspender"in', '"Suspender" in', "Suspender"),
        (glue.OPENING, "function create(){", "_createPyodideModule"),
        ("return moduleRtn}", "return Module}", "moduleRtn"),
        ("eval(", "evaluate(", "eval"),
    ],
)
def test_a_cut_in_the_script_that_misses(pyodide, old, new, cause):
    source, loader, imports = pyodide
    assert old in source
    with pytest.raises(ValueError, match=cause):
        glue.trimmed(source.replace(old, new), loader, imports)


def test_graphics_that_stay(pyodide, monkeypatch):
    monkeypatch.setattr(bundle, "shaken", lambda body: body)
    with pytest.raises(ValueError, match="remove WebGL"):
        glue.trimmed(*pyodide)


def test_a_script_that_names_no_export(pyodide):
    source, loader, _ = pyodide
    with pytest.raises(ValueError, match="uses of wasmExports"):
        glue.exports_used(re.sub(r"wasmExports(?=\d*[\[.])", "exported", source), loader)


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("C_MODULES", [*interpreter.C_MODULES, "_blackjack"], "Expected PyInit__blackjack"),
        # The last module has none after it to show where it ends.
        ("C_MODULES", [*interpreter.C_MODULES, "_symtable"], "_symtable to be unused"),
        ("LIBRARIES", ("lzma_version", "adler32_z"), "lzma_version"),
        ("TABLES", interpreter.TABLES[::-1], "either side of the codecs"),
    ],
)
def test_a_cut_in_the_binary_that_misses(setting, value, cause, monkeypatch):
    monkeypatch.setattr(interpreter, "cached", lambda step, inputs, make: make())
    monkeypatch.setattr(interpreter, setting, value)
    with pytest.raises(BuildError, match=cause):
        interpreter.binary()


def test_a_gc_instruction_is_refused(tmp_path, monkeypatch):
    # `i64.const 2**63 - 1` becomes `i32.const 0, ref.i31, drop, i64.const 0` and four no-ops.
    largest, with_gc = (
        b"\x42" + b"\xff" * 9 + b"\x00",
        b"\x41\x00\xfb\x1c\x1a\x42\x00" + b"\x01" * 4,
    )
    (tmp_path / "gc.wasm").write_bytes(interpreter.BINARY.read_bytes().replace(largest, with_gc))
    monkeypatch.setattr(interpreter, "BINARY", tmp_path / "gc.wasm")
    monkeypatch.setattr(interpreter, "cached", lambda step, inputs, make: make())
    with pytest.raises(BuildError, match="no GC instruction"):
        interpreter.binary()


MODULE = """
import math, os
import sys
if sys.platform:
    DECKS = 6
class Shoe:
    def draw(self): return DECKS
def total(cards): return math.fsum(cards)
"""


@pytest.mark.parametrize(
    ("cut", "cause"),
    [
        (Cut(edits=(("DECKS = 8", ""),)), "'DECKS = 8' once in shoe"),
        (Cut(edits=(("DECKS", "PACKS"),)), "'DECKS' once in shoe"),
        (Cut(drop="total count"), "count in shoe"),
        (Cut(drop="Shoe.burn_*"), r"Shoe\.burn_\* in shoe"),
        (Cut(drop="Deck.draw"), r"Deck\.draw in shoe"),
        (Cut(keep="total count"), "count at the top of shoe"),
        (Cut(keep="Shoe"), "DECKS at the top of shoe"),
    ],
)
def test_a_cut_in_a_module_that_misses(cut, cause):
    with pytest.raises(ValueError, match=cause):
        trim.trimmed("shoe", MODULE, cut)


def test_a_cut_keeps_what_it_names_and_what_that_needs():
    kept = ast.unparse(trim.trimmed("shoe", MODULE, Cut(keep="total")))
    assert kept == "import math, os\n\ndef total(cards):\n    return math.fsum(cards)"


def test_a_cut_for_a_module_that_is_gone():
    with pytest.raises(ValueError, match="the module deck"):
        trim.check_modules(["shoe", "deck"], ["shoe", "cards"])
