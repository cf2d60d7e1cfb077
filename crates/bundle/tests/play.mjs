// Plays an input log in a game's WebAssembly module, and prints the final state as JSON.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [generated, jobFile] = process.argv.slice(2);
const { game, seed, settings, log } = JSON.parse(readFileSync(jobFile, "utf8"));
const rules = await import(pathToFileURL(join(generated, game, "rules.js")));
rules.initSync({ module: readFileSync(join(generated, game, "rules_bg.wasm")) });

const engine = new (rules.BlocksGame ?? rules.SandGame)(BigInt(seed), settings);
for (const { at, input } of log) {
  engine.advanceTo(at);
  engine.apply(input);
}
const state = game === "blocks" ? engine.view() : engine.status();
console.log(JSON.stringify({ checksum: String(engine.checksum()), state }));
