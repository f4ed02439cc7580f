// Fails on a class that no script names, and on a custom property that nothing reads.

import { fail, sources } from "./sources.mjs";

const CHESSGROUND_SETS = ["current-premove", "move-dest", "oc", "premove-dest", "selected"];

const sheets = sources("css");
const scripts = [...sources("ts", "tsx")].filter(([path]) => !/words\.|refusals\.|\.uk\./.test(path));
const code = scripts.map(([, text]) => text.replace(/^\s*(\/\/|\/?\*|import ).*/gm, "")).join("\n");
// A template is read twice, as its holes may have strings of their own.
const quoted = [...code.match(/"[^"\n]*"/g), ...code.match(/`[^`]*`/g)].join(" ");
const named = new Set([...quoted.match(/[\w-]+/g), ...CHESSGROUND_SETS]);
const read = new Set([code, ...sheets.values()].join().match(/(?<=var\()--[\w-]+/g));

for (const [path, text] of sheets) {
  const rules = text.replace(/\/\*.*?\*\/|"[^"]*"/gs, "");
  for (const name of new Set(rules.match(/(?<=\.)[a-z][\w-]*/g))) {
    // A script may add the number, as in `side-${seat}`.
    if (!named.has(name) && !named.has(name.replace(/(?<=-)\d+$/, ""))) fail(`${path}: .${name} is unused`);
  }
  for (const name of new Set(rules.match(/--[\w-]+(?=:)/g)))
    if (!read.has(name)) fail(`${path}: ${name} is unused`);
}
