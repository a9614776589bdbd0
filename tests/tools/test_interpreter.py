"""The trimmed interpreter, run under Node on the built packs."""

import gzip
import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from tools.runtime import interpreter
from tools.runtime.packing.cuts import C_MODULES

RUN = """
import fs from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const fsInit = (FS) => FS.writeFile("/lib/stdlib.pack", fs.readFileSync("stdlib.pack"));
try {
  const pyodide = await loadPyodide({ stdLibURL: "python.pack", fsInit });
  await pyodide.runPythonAsync(fs.readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""


@pytest.fixture(scope="module")
def python(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pyodide")
    for name in ("pyodide.mjs", "pyodide-lock.json"):
        shutil.copy(interpreter.PYODIDE / name, folder)
    shutil.copytree(interpreter.PYODIDE.parent / "ws", folder / "node_modules/ws")
    shutil.copy(*site.glob("assets/python.*.wasm"), folder / "pyodide.asm.wasm")
    for name in ("python", "stdlib"):
        (pack,) = site.glob(f"assets/{name}.*.pack")
        (folder / f"{name}.pack").write_bytes(gzip.decompress(pack.read_bytes()))
    (folder / "pyodide.asm.mjs").write_text(interpreter.script(), "utf-8")
    (folder / "run.mjs").write_text(RUN)

    def run(source):
        done = subprocess.run(
            ["node", "run.mjs"], input=source, capture_output=True, encoding="utf-8", cwd=folder
        )
        assert done.returncode == 0, done.stderr[-2000:]
        return done.stdout

    return run


def test_no_type_or_function_that_remains_points_at_removed_code(python):
    found = json.loads(python(Path(__file__).with_name("interpreter_probe.py").read_text()))
    assert found["pointers"] > 2500
    assert found["empty slots"] > 2500
    assert found["broken"] == []


def test_re_runs_only_when_it_is_first_used(python):
    output = python("""
import asyncio, dataclasses, json, random, re, sys
print(json.loads(json.dumps({"a": [1]})), "re._parser" in sys.modules)
from re import IGNORECASE
print(re.sub("A", "K", "a7", flags=IGNORECASE), hasattr(re, "missing"))
""")
    assert output.splitlines() == ["{'a': [1]} False", "K7 False"]


def test_what_was_removed_is_an_import_error_and_the_rest_works(python):
    output = python(f"""
import asyncio, collections, dataclasses, json, random, re, traceback, zlib
for name in {[*C_MODULES, "socket"]}:
    try:
        __import__(name)
        print("imported", name)
    except ImportError:
        pass

@dataclasses.dataclass(frozen=True, slots=True, order=True)
class Card:
    rank: int = 1

async def draw(rank):
    await asyncio.sleep(0)
    return dataclasses.replace(Card(), rank=rank)

print(sorted(await asyncio.gather(draw(3), asyncio.ensure_future(draw(2)))))
try:
    json.loads(' [1] 2 ')
except ValueError as error:
    print(traceback.format_exception(error)[-1].strip())
try:
    Card().rang
except AttributeError:
    print(traceback.format_exc().splitlines()[-1])
print(json.loads('"\\\\ud55c é"').upper(), int("１２"), re.findall(r"\\w+", "莊家 딜러"))
Up, Down = collections.namedtuple("Up", "rank suit"), collections.namedtuple("Down", "suit rank")
print(Up(suit="S", rank=1), Down(suit="S", rank=1), json.dumps([1.5, "é\\n"], indent=0).split())
print(collections.Counter("AAK").most_common(1), collections.Counter("AAK").most_common(2)[1])
print(zlib.decompress(zlib.compress(b"17" * 9)), random.Random("seed").randrange(1000))
""")
    assert output.splitlines() == [
        "[Card(rank=2), Card(rank=3)]",
        "json.decoder.JSONDecodeError: Extra data: line 1 column 6 (char 5)",
        "AttributeError: 'Card' object has no attribute 'rang'. Did you mean: 'rank'?",
        "한 É 12 ['莊家', '딜러']",
        "Up(rank=1, suit='S') Down(suit='S', rank=1) "
        + str(json.dumps([1.5, "é\n"], indent=0).split()),
        "[('A', 2)] ('K', 1)",
        f"{b'17' * 9} {random.Random('seed').randrange(1000)}",
    ]
