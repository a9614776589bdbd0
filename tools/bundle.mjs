// esbuild's part of the build. Reads a JSON job and writes the result; see bundle.py.
import { readFileSync } from "node:fs";
import { build, transform } from "esbuild";

const job = JSON.parse(readFileSync(0, "utf8"));

// Swaps a package's module, known by the end of its path, for other source.
const replacements = {
  name: "replacements",
  setup(bundler) {
    const unused = new Set(Object.keys(job.replace));
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const name = Object.keys(job.replace).find((end) => path.replaceAll("\\", "/").endsWith(end));
      unused.delete(name);
      return name && { contents: job.replace[name] };
    });
    bundler.onEnd(() => ({ errors: [...unused].map((name) => ({ text: `${name} is gone` })) }));
  },
};

if (job.entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [job.entry],
    inject: job.inject,
    plugins: [replacements],
    external: ["node:*", "ws"],
    bundle: true,
    format: "esm",
    minify: true,
    legalComments: "none",
    logLevel: "error",
    write: false,
    metafile: true,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const files = inputs.filter(([, input]) => input.bytesInOutput).map(([file]) => file);
  process.stdout.write(JSON.stringify({ code: outputFiles[0].text, files }));
} else {
  const { source, sources, ...options } = job;
  const code = async (text) => (await transform(text, { charset: "utf8", ...options })).code;
  for (const name in sources) sources[name] = await code(sources[name]);
  process.stdout.write(sources ? JSON.stringify(sources) : await code(source));
}
