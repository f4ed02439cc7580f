// Builds the package from src/net/client/ into dist/: one script, and the declarations of its types.

import { execFileSync } from "node:child_process";
import { copyFileSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

process.chdir(import.meta.dirname);
rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["../src/net/client/index.ts"],
  outfile: "dist/index.js",
  bundle: true,
  packages: "external",
  format: "esm",
  target: "es2022",
});
execFileSync("tsc", { stdio: "inherit" });
// A program for Node finds an imported file only by its extension.
for (const path of globSync("dist/**/*.d.ts"))
  writeFileSync(path, readFileSync(path, "utf8").replace(/(from |import\()"(\.[^"]*)"/g, '$1"$2.js"'));
copyFileSync("../../LICENSE", "dist/LICENSE");
