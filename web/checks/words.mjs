// Fails on a word that no code reads by `.` or `[]`, and on a file of words that has no translation.

import { relative, resolve } from "node:path";
import { isElementAccessExpression, isPropertyAccessExpression } from "typescript/ast/is";
import { API, isUnionType } from "typescript/sync";
import { fail, sources } from "./sources.mjs";

const api = new API();
const scripts = [...sources("ts", "tsx").keys(), "worker/notification.ts"].map((path) => resolve(path));
const program = api.createProgram(scripts, api.parseConfigFile(resolve("tsconfig.json")).options);
const { checker } = program.getProject();
const isWords = (path) => path.endsWith("words.ts");

/** Where a word is written. The copy that a spread makes has the same place. */
const placesOf = ({ declarations }) =>
  declarations.filter(({ path }) => isWords(path)).map(({ path, index }) => `${path} ${index}`);

/** The keys that `x.key` or `x[key]` can read. Null stands for any. */
function keysOf({ name, argumentExpression }) {
  if (name) return [name.text];
  const type = checker.getTypeAtLocation(argumentExpression);
  const keys = (isUnionType(type) ? type.getTypes() : [type]).map(({ value }) => value);
  return keys.includes(undefined) ? null : keys;
}

const isAccess = (node) => isPropertyAccessExpression(node) || isElementAccessExpression(node);
const [reached, taken] = [new Set(), new Set()];

/** `words.chat.title` reaches `chat` and takes `title`. A group that is taken counts with all that it has. */
function note(node) {
  node.forEachChild(note);
  if (!isAccess(node)) return;
  const keys = keysOf(node);
  const members = checker.getPropertiesOfType(checker.getTypeAtLocation(node.expression));
  for (const place of members.filter(({ name }) => keys?.includes(name) ?? true).flatMap(placesOf))
    (isAccess(node.parent) && node.parent.expression === node ? reached : taken).add(place);
}

function checkGroup(group, label) {
  for (const member of checker.getPropertiesOfType(checker.getTypeOfSymbol(group))) {
    const [place] = placesOf(member);
    if (!place || taken.has(place)) continue;
    if (reached.has(place)) checkGroup(member, `${label}.${member.name}`);
    else fail(`${label}.${member.name} is unused`);
  }
}

for (const path of scripts) note(program.getSourceFile(path));
for (const path of scripts.filter(isWords)) {
  const label = relative(".", path);
  if (!scripts.includes(path.replace(/ts$/, "uk.ts"))) fail(`${label} has no translation`);
  const module = checker.getSymbolAtLocation(program.getSourceFile(path));
  for (const group of checker.getExportsOfModule(module)) checkGroup(group, `${label}: ${group.name}`);
}
api.close();
