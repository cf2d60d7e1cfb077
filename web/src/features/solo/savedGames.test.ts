import { afterEach, expect, test, vi } from "vitest";
import { fakeBrowser } from "#lib/storage/tabs.test-support";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

async function load() {
  const games = (await import("./savedGames")).SAVED_GAMES.blocks;
  const engine = (mode) => ({ record: () => [1], mode: () => mode, seed: () => 7n });
  const put = (id, { mode = "marathon", ...origin } = {}) =>
    games.put(engine(mode), { id, stakes: "ranked", isLinked: false, ...origin });
  return { games, put };
}

test.each(["before", "after"])(
  "a second tab takes a game though the first saves just %s it does",
  async (order) => {
    const { openTab, deliver } = fakeBrowser();
    const first = await openTab(load);
    first(({ put }) => put("a"));
    deliver();
    const second = await openTab(load);
    const steps = [
      () => first(({ put }) => put("a")),
      () => second(({ games }) => games.claim("a")),
    ];
    for (const step of order === "before" ? steps : steps.toReversed()) step();
    deliver();
    first(({ put }) => put("a"));
    deliver();
    const holders = [first, second].map((tab) => tab(({ games }) => games.holderOf("a")));
    expect(holders).toEqual(["another", "this tab"]);
  },
);

test("two tabs that save different games at once keep both", async () => {
  const { openTab, deliver } = fakeBrowser();
  const [first, second] = [await openTab(load), await openTab(load)];
  first(({ put }) => put("a"));
  second(({ put }) => put("b"));
  deliver();
  const holders = first(({ games }) => ["a", "b"].map((id) => games.holderOf(id)));
  expect(holders).toEqual(["this tab", "another"]);
});

test("a game makes room only for a fourth of its own kind", async () => {
  const tab = await fakeBrowser().openTab(load);
  tab(({ put }) => {
    const others = [
      { mode: "sprint" },
      { isLinked: true },
      { stakes: "daily" },
      { stakes: "practice" },
    ];
    for (const id of ["a", "b", "c"]) expect(put(id)).toEqual([]);
    for (const [index, other] of others.entries()) expect(put(`other ${index}`, other)).toEqual([]);
    expect(put("a")).toEqual([]);
    expect(put("d").map(({ id }) => id)).toEqual(["b"]);
  });
});

test("a game that is left until its seed has expired is no longer ranked", async () => {
  vi.useFakeTimers({ now: 0 });
  const { openTab, deliver } = fakeBrowser();
  (await openTab(load))(({ put }) => put("a", { rankedUntil: 1_000 }));
  deliver();
  const stakes = async () => (await openTab(load))(({ games }) => games.latest(() => true).stakes);
  expect(await stakes()).toBe("ranked");
  vi.setSystemTime(1_001);
  expect(await stakes()).toBe("unranked");
});
