// An esbuild plugin: a style sheet that a script imports travels in that script, and applies when it runs.
// So a page that is fetched on first use brings its styles along, and is never seen without them.

import { join, relative } from "node:path";
import { build } from "esbuild";

export const sheetsInScripts = (options) => ({
  name: "sheets-in-scripts",
  setup(bundler) {
    bundler.onResolve({ filter: /\.css$/ }, ({ kind, path, resolveDir }) =>
      kind === "import-statement"
        ? { path: relative(".", join(resolveDir, path)), namespace: "sheet" }
        : null,
    );
    bundler.onLoad({ filter: /./, namespace: "sheet" }, async ({ path }) => {
      const { outputFiles } = await build({ ...options, entryPoints: [path] });
      return {
        contents: `const sheet = new CSSStyleSheet();
          sheet.replaceSync(${JSON.stringify(outputFiles[0].text)});
          document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];`,
      };
    });
  },
});
