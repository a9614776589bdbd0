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
  const { outputFiles } = await build({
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
  });
  process.stdout.write(outputFiles[0].contents);
} else {
  const options = { loader: job.loader, target: job.target, minify: true, charset: "utf8" };
  process.stdout.write((await transform(job.source, options)).code);
}
