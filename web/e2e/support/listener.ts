import { expect } from "@playwright/test";

/** More than once round any page. */
const MOST_STOPS = 40;

/** Runs in the page, and keeps what a screen reader would say of changes to live regions. */
function keepTranscript() {
  const LIVE = "[aria-live=polite], [role=status], [role=alert], [role=log]";
  window.transcript = [];
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const modal = [...document.querySelectorAll("dialog:modal")].at(-1);
    for (const { type, target, addedNodes } of changes) {
      const region = (type === "characterData" ? target.parentElement : target)?.closest?.(LIVE);
      // A region is silent if it is hidden, is behind a dialog, or has only just arrived.
      if (!region?.checkVisibility() || modal?.contains(region) === false) continue;
      if (added.some((node) => node.contains(region))) continue;
      const news = type === "characterData" ? [target] : [...addedNodes];
      window.transcript.push(...news.map((node) => node.textContent.trim()).filter(Boolean));
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Someone who has a keyboard and a screen reader, and never sees the page. */
export class Listener {
  static async at(page, address) {
    await page.addInitScript(keepTranscript);
    await page.goto(address);
    return new Listener(page);
  }

  constructor(private page) {}

  /** The next announcement. */
  async next() {
    const read = () => window.transcript.shift();
    return (
      await this.page.waitForFunction(read, null, { polling: 50, timeout: 20_000 })
    ).jsonValue();
  }

  /** Expects just these announcements next, in order. */
  async hears(...lines) {
    for (const line of lines) expect(await this.next()).toBe(line);
  }

  /** Lets announcements go by until one matches, and returns the match. */
  async waitsFor(pattern) {
    for (;;) {
      const match = pattern.exec(await this.next());
      if (match) return match;
    }
  }

  /** Tabs to the button whose name begins so, and returns it. */
  async tabsTo(beginning) {
    const named = this.page.getByRole("button", { name: new RegExp(`^${beginning}`) });
    const focused = named.and(this.page.locator(":focus"));
    await expect(named.first()).toBeVisible();
    for (let stop = 0; stop < MOST_STOPS; stop++) {
      if (await focused.count()) return focused;
      await this.page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${beginning}`);
  }

  async presses(name) {
    await this.tabsTo(name);
    await this.page.keyboard.press("Enter");
  }

  /** The names of the cells in a row of the page's table. */
  async readsRow(heading) {
    const header = this.page.getByRole("rowheader", { name: heading });
    const row = await this.page.getByRole("row").filter({ has: header }).ariaSnapshot();
    return [...row.matchAll(/- cell "(.*)"/g)].map(([, name]) => name);
  }
}
