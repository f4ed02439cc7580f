// Bundles the client into dist/: index.html, its addresses, hashed and compressed assets, and the packages' notices.
// The server fills in each `$word` of index.html, and the manifest's name.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, extname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { sheetsInScripts } from "./sheets.mjs";

process.chdir(dirname(fileURLToPath(import.meta.url)));

const BUNDLED = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2022", "chrome111", "firefox121", "safari16.4"],
  legalComments: "none",
  write: false,
};
const ASSETS = {
  ...BUNDLED,
  entryNames: "[name]-[hash]",
  chunkNames: "part-[hash]",
  outdir: "dist/assets",
  format: "esm",
};

/**
 * esbuild makes a chunk for each set of entries that share code, and many small chunks compress badly.
 * So each page that is fetched on first use also imports the whole app, which then stays in one chunk.
 */
const wholeApp = {
  name: "whole-app",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { namespace: "on-demand", path: relative("src", resolve(resolveDir, path)) }
        : undefined,
    );
    onLoad({ filter: /./, namespace: "on-demand" }, ({ path }) => ({
      contents: `import "./app/app"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: "src",
    }));
  },
};

/** The patterns of a table of routes, each with and without a last part that may be left out. */
async function addressesIn(table) {
  const patterns = (await readFile(table, "utf8")).match(/(?<=^ {2}")\/[^"]*(?=":)/gm);
  return [...new Set(patterns.flatMap((each) => [each.replace(/\/\{\w+\?\}$/, ""), each.replace("?", "")]))];
}

const pages = await addressesIn("src/app/routes.tsx");
const embeds = await addressesIn("src/app/embeds.tsx");
const worker = await build({
  ...BUNDLED,
  entryPoints: ["worker/main.ts"],
  define: { PAGES: JSON.stringify(pages) },
});

/** English is in the files without a suffix. */
const extensionsOf = (language) => [`.${language}.ts`, ".tsx", ".ts", ".js"];

async function previewWordsIn(language) {
  const { outputFiles } = await build({
    ...BUNDLED,
    entryPoints: ["src/app/for-previews.ts"],
    resolveExtensions: extensionsOf(language),
    format: "esm",
  });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).wording;
}

/** The whole client in one language, so that a visitor fetches no words of another. */
async function clientIn(language) {
  const { metafile, outputFiles } = await build({
    ...ASSETS,
    entryPoints: { [language]: "src/app/start.tsx" },
    resolveExtensions: extensionsOf(language),
    splitting: true,
    metafile: true,
    plugins: [wholeApp, sheetsInScripts(BUNDLED)],
  });
  // All that a first visit needs is named, so that a browser asks for it at once.
  const { outputs, inputs } = metafile;
  const needed = new Set(Object.keys(outputs).filter((path) => basename(path).startsWith(`${language}-`)));
  for (const script of needed) {
    for (const { path, kind } of outputs[script].imports) if (kind === "import-statement") needed.add(path);
  }
  // The largest is first, and so gets the connection that is open already.
  const scripts = [...needed].sort((a, b) => outputs[b].bytes - outputs[a].bytes);
  return { outputFiles, inputs, scripts: scripts.map((path) => basename(path)) };
}

const [en, uk] = await Promise.all(["en", "uk"].map(clientIn));
const scripts = { en: en.scripts, uk: uk.scripts };
const shell = await build({
  ...ASSETS,
  entryPoints: {
    app: "src/app/main.ts",
    style: "src/app/style.css",
    mark: "src/app/mark.svg",
    icon: "src/app/icon.png",
  },
  loader: { ".svg": "copy", ".png": "copy" },
  define: { SCRIPTS: JSON.stringify(scripts) },
});
const assets = new Map(
  [shell, en, uk].flatMap(({ outputFiles }) =>
    outputFiles.map(({ path, contents }) => [basename(path), contents]),
  ),
);

/** The file, with each `/assets/app-HASH.js` in it made the real name. */
async function linked(template) {
  return (await readFile(template, "utf8")).replace(
    /(?<=\/assets\/)(\w+-)HASH(\.\w+)/g,
    (_, stem, extension) =>
      [...assets.keys()].find((name) => name.startsWith(stem) && extname(name) === extension),
  );
}

async function notices() {
  const folders = Object.keys(en.inputs).flatMap(
    (input) => input.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const sections = [await readFile("src/app/credits.txt", "utf8")];
  for (const folder of [...new Set(folders)].sort()) {
    const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    sections.push(`${name} ${version} (${license})\n\n${await readFile(`${folder}/LICENSE`, "utf8")}`);
  }
  return sections.join(`\n${"=".repeat(78)}\n`);
}

const files = new Map([
  ["index.html", await linked("src/app/index.html")],
  ["app.webmanifest", await linked("src/app/app.webmanifest")],
  ["addresses.json", JSON.stringify({ pages, embeds, scripts })],
  ["previews.json", JSON.stringify({ en: await previewWordsIn("en"), uk: await previewWordsIn("uk") })],
  ["service-worker.js", worker.outputFiles[0].contents],
  ["notices.txt", await notices()],
]);
for (const [name, contents] of assets) {
  files.set(`assets/${name}`, contents);
  if (extname(name) === ".png") continue;
  files.set(`assets/${name}.br`, brotliCompressSync(contents));
  files.set(`assets/${name}.gz`, gzipSync(contents, { level: 9 }));
}

await rm("dist", { recursive: true, force: true });
await mkdir("dist/assets", { recursive: true });
await Promise.all([...files].map(([name, contents]) => writeFile(`dist/${name}`, contents)));
