// Runs one task of compiler.py inside Pyodide, whose bytecode differs from the host Python's.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { loadPyodide } from "pyodide";

// A job is too short to repay V8's optimising compiler, so make V8 wait longer before using it.
setFlagsFromString("--wasm-tiering-budget=200000000");

const path = (name) => fileURLToPath(new URL(name, import.meta.url));
const { task, arguments: given, snapshot } = JSON.parse(readFileSync(0, "utf8"));
// These make every build give the same bytes, with line numbers but no column numbers.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const quiet = { stdout: console.error, env };

// Starting Python takes seconds, and resuming it from a snapshot a fraction of one.
if (task === "snapshot") {
  const started = await loadPyodide({ ...quiet, _makeSnapshot: true });
  started.runPython("import ast, json, symtable, zipfile");
  await new Promise((written) => process.stdout.write(started.makeMemorySnapshot(), written));
  process.exit();
}

const pyodide = await loadPyodide({ ...quiet, _loadSnapshot: readFileSync(snapshot) });
for (const [name, folder] of [
  ["/packing", "."],
  ["/pyscript", "../../../node_modules/@pyscript/core/src/stdlib/pyscript"],
]) {
  pyodide.mountNodeFS(name, path(folder));
}
// An empty package replaces __init__.py, whose imports work only outside Pyodide.
pyodide.runPython(`
import sys, types
sys.modules["packing"] = types.ModuleType("packing")
sys.modules["packing"].__path__ = ["/packing"]
`);
const compiler = pyodide.pyimport("packing.compiler");

// Starts a second Python on the trimmed library, and notes what each list of imports adds.
async function trace(...stages) {
  const folder = mkdtempSync(join(tmpdir(), "soft17-"));
  try {
    const stdLibURL = join(folder, "stdlib.zip");
    writeFileSync(stdLibURL, compiler.trimmed_zip().toJs());
    const probe = await loadPyodide({ ...quiet, stdLibURL });
    const run = probe.runPython(readFileSync(path("trace.py"), "utf8") + "\ntrace");
    return JSON.parse(run(JSON.stringify(stages)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

process.on("unhandledRejection", (error) => {
  console.error(error.message); // Node would print all of Pyodide's one line of source.
  process.exit(1);
});

const always = compiler.ALWAYS.toJs();
const tasks = {
  game: () => given,
  untrimmed: () => given,
  async trimmed() {
    const [base, early, features] = await trace(always, given.early, given.features);
    return { base, early, features };
  },
};
try {
  process.stdout.write(compiler.main(task, JSON.stringify(await tasks[task]())));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
