// Bundles the client into dist/: index.html, hashed assets, and the notices of what is bundled.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, extname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

process.chdir(dirname(fileURLToPath(import.meta.url)));

const { metafile, outputFiles } = await build({
  entryPoints: { app: "src/main.tsx", style: "src/style.css", mark: "src/page/mark.svg" },
  entryNames: "[name]-[hash]",
  outdir: "dist/assets",
  loader: { ".svg": "copy" },
  publicPath: "/assets",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  legalComments: "none",
  metafile: true,
  write: false,
});

async function page() {
  const urls = new Map(outputFiles.map(({ path }) => [extname(path), `/assets/${basename(path)}`]));
  const template = await readFile("src/index.html", "utf8");
  return template.replace(/\/assets\/HASHED(\.\w+)/g, (_, extension) => urls.get(extension));
}

async function notices() {
  const folders = Object.keys(metafile.inputs).flatMap(
    (input) => input.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const sections = [await readFile("src/credits.txt", "utf8")];
  for (const folder of [...new Set(folders)].sort()) {
    const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    sections.push(`${name} ${version} (${license})\n\n${await readFile(`${folder}/LICENSE`, "utf8")}`);
  }
  return sections.join(`\n${"=".repeat(78)}\n`);
}

await rm("dist", { recursive: true, force: true });
await mkdir("dist/assets", { recursive: true });
await Promise.all(outputFiles.map(({ path, contents }) => writeFile(path, contents)));
await writeFile("dist/index.html", await page());
await writeFile("dist/notices.txt", await notices());
