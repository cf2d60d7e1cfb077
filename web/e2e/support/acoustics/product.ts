// The part of the client that makes sound, as one bundle. A new `sounds.ts` is found by itself.

export { Composer } from "../../../src/lib/audio/composer";
export { SoundPlayer } from "../../../src/lib/audio/soundPlayer";
export { preferences } from "../../../src/lib/settings/preferences";

const modules = import.meta.glob(["/src/**/sounds.ts", "/src/lib/audio/notifications.ts"], {
  eager: true,
});

const clear = (rows, combo, more = {}) => [{ rows, combo, difficult: rows === 4, ...more }];

/** For each function that makes a sound, its arguments from one end of their range to the other. */
const ARGUMENTS = {
  clearSound: Object.fromEntries(
    [0, 6, 20].flatMap((combo) => [
      ...[1, 2, 3, 4].map((rows) => [`rows${rows} combo${combo}`, clear(rows, combo)]),
      ...[1, 3].map((rows) => [
        `spin${rows} combo${combo}`,
        clear(rows, combo, { difficult: true }),
      ]),
      ...[1, 4].map((rows) => [
        `perfect${rows} combo${combo}`,
        clear(rows, combo, { perfect: true }),
      ]),
    ]),
  ),
  chime: Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`combo${n + 1}`, [n + 1]])),
  countdownSound: { count: [3], go: [0] },
  landingSound: { top: [0.16], bottom: [0.38] },
};
/** These only choose among sounds that are found elsewhere. */
const CHOOSERS = ["soundOf", "playResult"];

/** Every effect, by a name such as "sand turn" or "sand chime combo3". */
export const effects = {};
/** The tempo of each game that has music. */
export const tempos = {};

function add(name, sound) {
  if (!Object.values(effects).includes(sound)) effects[name] = sound;
}

// In reverse, so that a sound which a game borrows from `lib` is named after its own folder.
for (const [path, exports] of Object.entries(modules).reverse()) {
  const folder = path.split("/").at(-2);
  for (const [name, value] of Object.entries(exports)) {
    if (name === "MUSIC_TEMPO") {
      tempos[folder] = value;
    } else if (typeof value !== "function") {
      for (const [key, sound] of Object.entries(value)) {
        if (typeof sound === "function") add(`${folder} ${key}`, sound);
      }
    } else if (name === name.toUpperCase()) {
      add(`${folder} ${name}`, value);
    } else if (name in ARGUMENTS) {
      for (const [label, values] of Object.entries(ARGUMENTS[name])) {
        add(`${folder} ${name} ${label}`, value(...values));
      }
    } else if (!CHOOSERS.includes(name)) {
      throw new Error(`Add ${name} of ${path} to ARGUMENTS or to CHOOSERS.`);
    }
  }
}
