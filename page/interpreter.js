// The interpreter that PyScript is told to use: Pyodide, on the compiled modules that the build
// packed. It starts as soon as this file arrives, without waiting for PyScript to ask.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import { info } from "pyodide/pyodide-lock.json";

const { downloads, fail } = window.soft17;

async function start() {
  const pyodide = await load({
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: { info, packages: {} },
    createPyodideModule,
    async fsInit(FS) {
      FS.writeFile("/lib/stdlib.pack", await downloads.stdlib, { canOwn: true });
    },
  });
  performance.mark("soft17:python");
  await downloads.all;
  return pyodide;
}

const started = start();
started.catch((error) => fail("crash", error));

export const loadPyodide = () => started;
export { version };
