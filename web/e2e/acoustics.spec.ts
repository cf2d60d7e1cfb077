// Renders every sound offline, through the client's own mixer, and measures it. It needs no server.

import { expect, type Page, test } from "@playwright/test";
import { measure, RATE } from "./support/acoustics/meters";
import { effectTake, FULL_VOLUME, musicTake, openStudio, pileUps } from "./support/acoustics/takes";

/** The most that each of the meters' figures may be. */
const LIMITS = { peak: -1, start: -15, end: -75, click: -52, offset: -50 };
/** The most loudness that an effect may lose on a phone's speaker. */
const PHONE_LOSS = 7;

/** The LUFS of each kind of effect at the default volume, in any game. The first match counts. */
const KINDS = [
  { kind: "move", names: / (shift|softDrop|slide|turn|hold|lock)$/, from: -41, to: -31 },
  { kind: "landing", names: / (hardDrop|crumble|plunge|landingSound)/, from: -27, to: -23 },
  { kind: "rare", names: / (rows4|spin\d|perfect\d|record)\b/, from: -18, to: -11 },
  { kind: "clear", names: / (clearSound|chime) /, from: -22, to: -15 },
  { kind: "signal", names: /./, from: -27, to: -17 },
];

function faultsOf(figures) {
  return Object.keys(LIMITS).filter((name) => !(figures[name] <= LIMITS[name]));
}

function balanceFaultsOf(name, { loudness, onPhone }) {
  const { from, to } = KINDS.find(({ names }) => names.test(name));
  return [
    ...(loudness >= from ? [] : ["quiet"]),
    ...(loudness <= to ? [] : ["loud"]),
    ...(loudness - onPhone <= PHONE_LOSS ? [] : ["phone"]),
  ];
}

function expectNone(faults, name, figures) {
  const report = `${name}: ${JSON.stringify(figures)}`;
  if (process.env.SOUND_FIGURES) console.log(report);
  expect.soft(faults, report).toEqual([]);
}

test.describe("the arcade's sound", () => {
  // One worker runs these in turn, so that the bundles are built once.
  test.describe.configure({ mode: "default" });

  let page: Page;
  let contents: { effects: string[]; tempos: Record<string, number> };
  const play = (take) =>
    page.evaluate(async (take) => studio.measure(await studio.render(take)), take);

  test.beforeAll(async ({ browser }) => {
    page = await browser.newPage();
    page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
    contents = await openStudio(page);
  });
  test.afterAll(() => page.close());

  test("every effect is clean, in proportion and heard on a phone", async () => {
    expect(contents.effects.length).toBeGreaterThan(60);
    const loudness = {};
    for (const name of contents.effects) {
      const figures = await play(effectTake(name));
      expectNone([...faultsOf(figures), ...balanceFaultsOf(name, figures)], name, figures);
      loudness[name] = figures.loudness;
    }
    const clears = ["rows1", "rows2", "rows3", "rows4", "perfect4"];
    for (const rising of [
      ["blocks hardDrop", ...clears.map((clear) => `blocks clearSound ${clear} combo0`)],
      ["sand crumble", "sand chime combo1", "sand chime combo5", "sand chime combo10"],
      ["audio unlock", "audio win", "audio record"],
    ]) {
      expect(rising.toSorted((a, b) => loudness[a] - loudness[b])).toEqual(rising);
    }
    const loudest = contents.effects.toSorted((a, b) => loudness[b] - loudness[a])[0];
    expect(loudest).toContain("perfect");
  });

  test("the music is clean, stops without a click and stays under a landing", async () => {
    const landing = KINDS.find(({ kind }) => kind === "landing");
    expect(Object.keys(contents.tempos).length).toBeGreaterThan(1);
    for (const [game, tempo] of Object.entries(contents.tempos)) {
      for (const seed of [1, 2, 3]) {
        const take = musicTake(tempo, seed);
        const figures = await play(take);
        expectNone(faultsOf(figures), `${game} music ${seed}`, figures);
        expect(figures.seconds).toBeCloseTo(take.seconds - 0.6, 0);
        expect(figures.loudness).toBeLessThan(landing.from);
        expect(figures.average).toBeGreaterThan(-38);
      }
    }
  });

  test("nothing clips when everything sounds at once at full volume", async () => {
    for (const [game, cues] of Object.entries(pileUps(contents.tempos))) {
      const figures = await play({ seconds: 6, cues, settings: FULL_VOLUME });
      // The take ends in the middle of the music.
      const faults = faultsOf(figures).filter((fault) => ["peak", "offset"].includes(fault));
      expectNone(faults, `${game} pile-up`, figures);
      expect(figures.loudness).toBeGreaterThan(-14);
    }
  });

  test("a change of volume is heard, and does not click", async () => {
    const changes = [100, 20, 70, 0].map((musicVolume, n) => [
      (n + 1) / 3,
      { settings: { musicVolume } },
    ]);
    const figures = await play({ seconds: 2.5, cues: [[0, { music: "drone" }], ...changes] });
    expectNone(faultsOf(figures), "volume", figures);
    expect(figures.peak).toBeGreaterThan(-12);
    expect(figures.seconds).toBeLessThan(2);
  });
});

test.describe("the meters", () => {
  /** A second of a wave that swells and dies away, with silence on both sides. */
  function signal(wave, envelope = (time) => Math.sin(Math.PI * time) ** 2) {
    return Float32Array.from({ length: 1.2 * RATE }, (_, index) => {
      const time = index / RATE - 0.1;
      return time >= 0 && time < 1 ? wave(time) * envelope(time) : 0;
    });
  }
  const note =
    (gain, hertz = 997) =>
    (time) =>
      gain * Math.cos(2 * Math.PI * hertz * time);
  const good = note(0.1);

  test("read the reference tone of BS.1770 as -3 LUFS", () => {
    const { loudness, average, peak } = measure(signal(note(1), () => 1));
    expect([loudness, average, Math.abs(peak)]).toEqual([-3, -3, 0]);
  });

  test("pass a good sound, and find each fault of a bad one", () => {
    const faults = (samples) => {
      const figures = measure(samples);
      return [...faultsOf(figures), ...balanceFaultsOf("any", figures)];
    };
    expect(faults(signal(good))).toEqual([]);
    expect(faults(signal(note(1.1)))).toEqual(["peak", "loud"]);
    expect(faults(signal(good, (time) => 1 - time))).toEqual(["start", "click"]);
    expect(faults(signal(good, (time) => time))).toEqual(["end", "click"]);
    expect(faults(signal((time) => good(time < 0.5 ? time : time + 1e-4)))).toEqual(["click"]);
    expect(faults(signal((time) => good(time) + 0.02))).toEqual(["offset"]);
    expect(faults(signal(note(0.01)))).toEqual(["quiet"]);
    expect(faults(signal(note(0.15, 150)))).toEqual(["phone"]);
    expect(faults(signal(() => 0))).toContain("quiet");
    expect(faults(signal(() => Number.NaN))).toContain("peak");
  });
});
