import { afterEach, expect, test, vi } from "vitest";
import { fakeBrowser } from "#lib/storage/tabs.test-support";

afterEach(() => vi.unstubAllGlobals());

async function load() {
  const { SAVED_MATCHES, saveMatch } = await import("./savedMatch");
  const { THIS_PAGE } = await import("#lib/storage/stored");
  const saved = SAVED_MATCHES.blocks;
  const held = [];
  (await import("@preact/signals")).effect(() => void held.push(saved.value.page === THIS_PAGE));
  return {
    saved,
    held,
    claim: () => saved.update({ page: THIS_PAGE }),
    save: (snapshot) => saveMatch("blocks", { levels: [1], firstTo: 1, snapshot }),
  };
}

test.each(["before", "after"])(
  "a second tab takes the match though the first saves just %s it does",
  async (order) => {
    const { openTab, deliver } = fakeBrowser();
    const first = await openTab(load);
    first(({ claim, save }) => [claim(), save("one")]);
    deliver();
    const second = await openTab(load);
    const steps = [() => first(({ save }) => save("two")), () => second(({ claim }) => claim())];
    for (const step of order === "before" ? steps : steps.toReversed()) step();
    deliver();

    expect(first(({ held }) => held.at(-1))).toBe(false);
    // It must not lose the match even for a moment, or its page would go back to the menu.
    expect(second(({ held }) => held.slice(held.indexOf(true)))).not.toContain(false);
    first(({ save }) => save("three"));
    deliver();
    expect(second(({ saved }) => saved.value.match.snapshot)).not.toBe("three");
  },
);
