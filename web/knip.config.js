// What knip needs to know to find unused files, exports and packages.

export default {
  // The build finds the Ukrainian files by their suffix.
  entry: [
    "src/app/{main.ts,start.tsx,for-previews.ts,style.css}",
    "src/**/{*words,refusals}.uk.ts",
    "worker/main.ts",
    "src/net/client/index.ts",
    "package/build.mjs",
  ],
  project: ["**/*.{css,mjs,ts,tsx}"],
  compilers: { css: (text) => text.match(/(?<=@)import [^;]+;/g)?.join("\n") ?? "" },
  ignoreIssues: { "src/net/generated/**": ["exports", "types"] },
  // tests/web/ uses these.
  ignoreDependencies: ["axe-core", "http-proxy-3", "jsqr"],
};
