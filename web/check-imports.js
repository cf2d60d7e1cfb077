// Checks which parts of the client import which. Exits with 1, naming each import at fault.

import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("src/", import.meta.url));

/** Each layer may import those after it. */
const LAYERS = ["app", "games", "features", "lib"];

/** Any quoted path, so that types, lazy imports, workers, globs and stylesheets all count. */
const PATH = new RegExp(`["'\`]((?:\\.\\.?|/src|#(?:${LAYERS.join("|")}))/[^"'\`?\\s]*)`, "g");

const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => /\.(tsx?|css)$/.test(file));

/** @param {string} file */
function importsOf(file) {
  return [...readFileSync(SOURCE + file, "utf8").matchAll(PATH)].map(([, path]) => {
    const from = path.startsWith(".") ? posix.dirname(file) : "";
    const target = posix.join(from, path.replace(/^(#|\/src\/)/, ""));
    const endings = [".ts", ".tsx", "/index.ts", "/index.tsx"];
    return endings.map((end) => target + end).find((name) => files.includes(name)) ?? target;
  });
}

/**
 * The app, a game, a feature or a folder of `lib`.
 * @param {string} file
 */
function partOf(file) {
  return file.startsWith("app/") ? "app" : file.split("/").slice(0, 2).join("/");
}

/** @param {[string, string]} edge */
function isAllowed([file, target]) {
  const [from, to] = [file, target].map((path) => LAYERS.indexOf(path.split("/")[0]));
  return to > from || partOf(file) === partOf(target) || (to === from && LAYERS[to] === "lib");
}

/** @param {[string, string][]} edges */
function cyclesIn(edges) {
  const [cycles, visited] = [new Set(), new Set()];
  /** @type {(node: string, path: string[]) => void} */
  const visit = (node, path) => {
    if (path.includes(node)) cycles.add([...path.slice(path.indexOf(node)), node].join(" > "));
    if (visited.has(node)) return;
    visited.add(node);
    for (const [from, to] of edges) if (from === node && to !== node) visit(to, [...path, node]);
  };
  for (const [from] of edges) visit(from, []);
  return [...cycles];
}

const imports = files.flatMap((file) => importsOf(file).map((target) => [file, target]));
const partImports = imports.filter(isAllowed).map((edge) => edge.map(partOf));
const faults = [
  ...files
    .filter((file) => !LAYERS.includes(file.split("/")[0]) || partOf(file) === file)
    .map((file) => `${file} must be in app, or in a folder of games, features or lib`),
  ...imports.filter((edge) => !isAllowed(edge)).map((edge) => edge.join(" must not import ")),
  ...[...cyclesIn(imports), ...cyclesIn(partImports)].map((cycle) => `Cycle: ${cycle}`),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
