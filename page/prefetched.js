// Stands in for two globals inside Pyodide's loader, so that it takes over the downloads that
// loader.js began instead of starting its own.
const { downloads, fail } = window.soft17;

// Pyodide fetches two files. It hands the response for the first to instantiateStreaming.
const fetch = async (url) =>
  url.pathname.endsWith(".wasm") ? null : new Response(await downloads.zip);

async function instantiateStreaming(_response, imports) {
  const module = await downloads.wasm;
  performance.mark("soft17:compiled");
  try {
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  } catch (error) {
    fail("crash", error); // Pyodide would only warn, and wait for ever.
    throw error;
  }
}

export { fetch, instantiateStreaming as "WebAssembly.instantiateStreaming" };
