// Fails on an import that does not lead down. Types, dynamic imports and style sheets count too.

import { statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fail, sources } from "./sources.mjs";

const within = (parent, names) => names.split(" ").map((name) => `${parent}/${name}`);

/** Every folder of src/, from the top. A folder imports from later lines, and not from the rest of its own. */
const LAYERS = [
  ["app"],
  within("features", "door embed lobby profile"),
  within("features", "imports leaderboard people review watching"),
  ["features/puzzles"],
  ["features/analysis"],
  within("features", "room tournaments/organise tournaments/projector tournaments/season"),
  within("features", "account history moderation push setup tournaments"),
  within("features", "luck mine"),
  within("features", "games rules"),
  ["features/players"],
  ["boards"],
  within("boards", "backgammon chess dominoes draughts"),
  ["boards/base"],
  ["ui"],
  ["strings"],
  ["net"],
  ["net/client"],
  ["net/generated"],
  ["browser"],
];

const depthOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));
const isFolder = (path) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
const folderOf = (path) => relative("src", isFolder(path) ? path : dirname(path));

for (const [path, text] of sources("ts", "tsx", "css")) {
  const from = folderOf(path);
  if (depthOf(from) < 0) fail(`${path}: its folder is not in checks/layers.mjs`);
  for (const [, imported] of text.matchAll(/["`](\.\.?(?:\/[^"`]*)?)["`]/g)) {
    const to = folderOf(join(dirname(path), imported));
    if (to !== from && depthOf(to) <= depthOf(from)) fail(`${path}: ${to} is not below ${from}`);
  }
}
