// Removes from Pyodide's WebAssembly the code and data that the game cannot use, with Binaryen.
// It reads a JSON job from __init__.py, and writes the new binary and the names that it imports.
//
// The linker lays out functions, table slots and data in the order of its object files. That is
// how this script finds where a C module begins and ends. No table slot or address moves.
import { readFileSync } from "node:fs";
import binaryen from "binaryen";

const job = JSON.parse(readFileSync(0, "utf8"));
// GC is left out, so that a GC instruction fails validation: see iphones.py.
const FEATURES = [
  "BulkMemory",
  "BulkMemoryOpt",
  "CallIndirectOverlong",
  "ExceptionHandling",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SignExt",
  "TailCall",
].reduce((all, name) => all | binaryen.Features[name], 0);
// A docstring starts with a signature and a line of two dashes. No other C string does.
const DOCSTRING = /(?<![^\0])[\w.]+\([ -~\n]*?\)\n--\n\n[ -~\n]*(?![^\0])/g;

// Slots at the end of a C module whose owner is in doubt, and the lines of text in a short function.
const BORDER = 8;
const SHORT_FUNCTION = 65;

function expect(found, what) {
  if (found) return found;
  console.error(`Expected ${what}.`);
  process.exit(1);
}

const list = (length, item) => Array.from({ length }, (_, index) => item(index));
const module = binaryen.readBinary(readFileSync(job.binary), FEATURES);
const exports = list(module.getNumExports(), (index) =>
  binaryen.getExportInfo(module.getExportByIndex(index)),
);
const functions = list(module.getNumFunctions(), (index) =>
  binaryen.Function.getName(module.getFunctionByIndex(index)),
);
const positions = new Map(functions.map((name, position) => [name, position]));
const exported = (name) => expect(exports.find((each) => each.name === name), name).value;
const position = (name) => positions.get(exported(name));
const bodyText = (name) => binaryen.emitText(binaryen.Function.getBody(module.getFunction(name)));

// The addresses that code may use: each constant, and the offset of each load and store.
const addressesIn = (text) =>
  new Set(Array.from(text.matchAll(/(?:i32\.const |offset=)(\d+)/g), ([, at]) => Number(at)));

// The function table, as a list of { slot, name }. A C function pointer is a slot's number.
function readTable() {
  expect(module.getNumElementSegments() === 1, "one segment in the function table");
  const { offset, data } = binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));
  const first = binaryen.getExpressionInfo(offset).value;
  return data.map((name, index) => ({ slot: first + index, name }));
}

function writeTable(entries) {
  while (module.getNumElementSegments()) {
    const { name } = binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));
    module.removeElementSegment(name);
  }
  const runs = [];
  for (const [index, { slot, name }] of entries.entries()) {
    if (entries[index - 1]?.slot !== slot - 1) runs.push({ slot, names: [] });
    runs.at(-1).names.push(name);
  }
  const { name: table } = binaryen.getTableInfo(module.getTableByIndex(0));
  for (const { slot, names } of runs) {
    module.addActiveElementSegment(table, `from${slot}`, names, module.i32.const(slot));
  }
}

// The runs of functions, as [start, stop], that belong to the unused libraries and C modules.
function unusedRuns() {
  const runs = [job.libraries.map(position)];
  const unused = new Set(job.modules.map((name) => position(`PyInit_${name}`)));
  const starts = exports
    .filter(({ name }) => name.startsWith("PyInit_"))
    .map(({ value }) => positions.get(value))
    .sort((a, b) => a - b);
  for (const [index, start] of starts.slice(0, -1).entries()) {
    if (!unused.has(start)) continue;
    runs.push([runs.at(-1)[1] === start ? runs.pop()[0] : start, starts[index + 1]]);
  }
  return runs;
}

// The table entries that only this run's own code and data use.
//
// The linker merged identical functions into the first of them, so a later object file's slot may
// point into the run too. So all slots after the run's own are kept. At the border, either file
// could be the owner: those are kept if the function is short or is in the table twice.
function entriesOwnedBy([start, stop], table) {
  const within = (from, to) => (entry) =>
    positions.get(entry.name) >= from && positions.get(entry.name) < to;
  const entries = table.filter(within(start, stop));
  const middle = entries[(entries.length - 1) >> 1].slot;
  const end = table.filter(within(stop, stop + 200)).find(({ slot }) => slot > middle).slot;
  const isShort = (name) => bodyText(name).split("\n").length < SHORT_FUNCTION;
  const mayBeShared = (name) => isShort(name) || table.filter((e) => e.name === name).length > 1;
  return entries.filter(
    ({ slot, name }) => slot < end - BORDER || (slot < end && !mayBeShared(name)),
  );
}

function removeUnusedCode() {
  const table = readTable();
  const unused = new Set(unusedRuns().flatMap((run) => entriesOwnedBy(run, table)));
  for (const { name } of exports) if (!job.exports.includes(name)) module.removeExport(name);
  writeTable(table.filter((entry) => !unused.has(entry)));
  module.runPasses(["remove-unused-module-elements"]);
  // A function that other code calls has survived, and gets all its slots back.
  writeTable(table.filter(({ name }) => module.getFunction(name)));
  for (const name of [...job.modules.map((each) => `PyInit_${each}`), "iconv"]) {
    expect(!module.getFunction(exported(name)), `${name} to be unused`);
  }
}

function readMemory() {
  const segments = list(module.getNumDataSegments(), (index) =>
    module.getDataSegmentInfo(module.getDataSegmentByIndex(index)),
  );
  const size = Math.max(...segments.map(({ offset, data }) => offset + data.byteLength));
  const memory = Buffer.alloc(Math.ceil(size / 4) * 4);
  for (const { offset, data } of segments) memory.set(new Uint8Array(data), offset);
  return memory;
}

// Memory starts as zeros, so long runs of them are left out. Leaving out short runs too, as
// Binaryen's own packing does, makes 12,000 segments and a download that is 39 KB larger.
function writeMemory(memory) {
  const segments = [];
  let start = 0;
  for (const { index, 0: zeros } of memory.toString("latin1").matchAll(/\0{256,}|$/g)) {
    const data = memory.subarray(start, index);
    if (data.length) segments.push({ name: `from${start}`, offset: module.i32.const(start), data });
    start = index + zeros.length;
  }
  const { initial, max } = module.getMemoryInfo();
  module.setMemory(initial, max, null, segments);
}

// The East Asian codecs' tables and the Unicode database lie between two known docstrings.
function codecTables(memory) {
  const [start, stop] = job.tables.map((text) => memory.indexOf(text));
  expect(start >= 0 && start < stop, "the docstrings on either side of the codecs' tables");
  return [start, stop];
}

// The C library has East Asian tables of its own, further on, which only iconv reads.
function iconvTables(after) {
  const read = [...addressesIn(bodyText(exported("iconv")))].filter((at) => at > after);
  const start = Math.min(...read);
  return [start, Math.max(...read.filter((at) => at < start + 200_000))];
}

// The linker lets one string be the tail of another, so a tail that anything points at is kept.
function blankDocstrings(memory, addresses) {
  const pointers = new Set([...addresses, ...new Uint32Array(memory.buffer)]);
  const docstrings = [...memory.toString("latin1").matchAll(DOCSTRING)];
  expect(docstrings.length, "docstrings");
  for (const { index: start, 0: text } of docstrings) {
    let stop = start + 1;
    while (stop < start + text.length && !pointers.has(stop)) stop++;
    memory.fill(0, start, stop);
  }
}

const memory = readMemory();
const codecs = codecTables(memory);
const iconv = iconvTables(codecs[1]);
removeUnusedCode();
const addresses = addressesIn(module.emitText().replace(/^ \((data|elem) .*/gm, ""));
const inIconv = (at) => at >= iconv[0] && at < iconv[1];
expect(![...addresses].some(inIconv), "the tables of iconv to be unused");
memory.fill(0, ...codecs).fill(0, ...iconv);
blankDocstrings(memory, addresses);
writeMemory(memory);
expect(module.validate(), "valid WebAssembly with no GC instruction");
const binary = Buffer.from(module.emitBinary());
const imports = WebAssembly.Module.imports(new WebAssembly.Module(binary)).map(({ name }) => name);
process.stdout.write(JSON.stringify({ base64: binary.toString("base64"), imports }));
