// What is played for the meters, and the page on which it is played.

import { join } from "node:path";
import { build } from "vite";

export const FULL_VOLUME = { effectsVolume: 100, musicVolume: 100 };

async function bundle(name) {
  const entry = join(import.meta.dirname, `${name}.ts`);
  const [{ output }] = await build({
    root: join(import.meta.dirname, "../../.."),
    logLevel: "error",
    build: { write: false, lib: { entry, name, formats: ["iife"] } },
  });
  return output[0].code;
}

/** Returns the names of the effects, and the tempo of each game's music. */
export async function openStudio(page) {
  await page.addScriptTag({ content: await bundle("studio") });
  await page.evaluate((code) => studio.load(code), await bundle("product"));
  return page.evaluate(() => studio.contents());
}

export function effectTake(name) {
  return { seconds: 4, cues: [[0, name]] };
}

/** Music that is stopped in the middle of a bar, as a pause stops it. */
export function musicTake(tempo, seed) {
  const seconds = 10;
  const cues = [
    [0, { music: tempo }],
    [seconds - 1, { music: "stop" }],
  ];
  return { seconds, seed, cues };
}

/** The effects together, from `from` seconds until the fourth, with `gap` seconds between. */
function every(gap, from, ...names) {
  const times = Array.from({ length: Math.ceil((4 - from) / gap) }, (_, n) => from + n * gap);
  return times.flatMap((time) => names.map((name) => [time, name]));
}

const at = (time, ...names) => names.map((name) => [time, name]);

/** Play faster and luckier than anyone's, which ends with everything in one frame. */
export function pileUps(tempos) {
  const ending = ["audio win", "audio record", "audio unlock"];
  const drop = ["blocks hardDrop", "blocks lock"];
  const landing = ["sand crumble", "sand plunge"];
  return {
    blocks: [
      ...at(0, { music: tempos.blocks }),
      ...every(1 / 30, 0, "blocks shift", "blocks softDrop"),
      ...every(0.2, 0.1, "blocks spin", "blocks hold"),
      ...every(0.2, 0.05, ...drop),
      ...every(0.4, 0.05, "blocks clearSound rows4 combo6"),
      ...every(1, 0.05, "blocks raise", "blocks warning", "play THREAT"),
      ...at(4.05, ...drop, "blocks clearSound perfect4 combo20", "blocks levelUp"),
      ...at(4.05, "blocks finish", ...ending),
    ],
    sand: [
      ...at(0, { music: tempos.sand }),
      ...every(1 / 15, 0, "sand slide"),
      ...every(0.2, 0.1, "sand turn"),
      ...every(0.4, 0.05, ...landing, "sand chime combo10"),
      ...every(1.5, 0.05, "sand pour", "play THREAT", "sand levelUp"),
      ...at(4.05, ...landing, "sand chime combo10", "sand gameOver", ...ending),
    ],
    four: [
      ...every(0.1, 0, "four landingSound top", "four landingSound bottom"),
      ...at(4.05, ...ending),
    ],
  };
}
