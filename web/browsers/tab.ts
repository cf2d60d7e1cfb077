import { expect } from "@playwright/test";

/** WebDriver's names for keys that print nothing. */
export const KEYS = { left: "\uE012", up: "\uE013", right: "\uE014", drop: " " };

/** A browser's tab, worked with real key presses and clicks. */
export class Tab {
  constructor(private readonly send) {}

  /** Runs a function in the page. */
  evaluate(script, ...args) {
    return this.send("execute", { script: `return (${script})(...arguments)`, args });
  }

  /** Opens a page, and from then on collects its errors. */
  async open(url) {
    await this.send("navigate", { url });
    await this.evaluate(() => {
      const root = document.documentElement;
      const note = (error) => {
        root.dataset.errors = `${root.dataset.errors ?? ""}${error}\n`;
      };
      window.addEventListener("error", (event) => note(event.message));
      window.addEventListener("unhandledrejection", (event) => note(event.reason));
    });
  }

  /** Uncaught errors, and the page that stands in for one that has crashed. */
  errors() {
    return this.evaluate(
      () =>
        document.documentElement.dataset.errors ??
        document.querySelector(".message-page")?.textContent ??
        "",
    );
  }

  text(selector) {
    return this.evaluate((it) => document.querySelector(it)?.textContent ?? "", selector);
  }

  count(selector) {
    return this.evaluate((it) => document.querySelectorAll(it).length, selector);
  }

  /** The number under a label such as "Score". */
  figure(label) {
    return this.evaluate((label) => {
      const term = [...document.querySelectorAll("dt")].find((it) => it.textContent === label);
      return Number(term?.nextElementSibling.textContent.replace(/\D/g, ""));
    }, label);
  }

  /** How many of a 2D canvas's pixels are bright. */
  litPixels(selector) {
    return this.evaluate((selector) => {
      const canvas = document.querySelector(selector);
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let lit = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 3] > 200 && Math.max(data[at], data[at + 1], data[at + 2]) > 150) lit++;
      }
      return lit;
    }, selector);
  }

  /** Clicks the middle of an element, once it is there and has stopped moving. */
  async click(selector) {
    let place = {};
    await expect(async () => {
      const before = place;
      place = await this.evaluate((selector) => {
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      }, selector);
      expect(place).toEqual(before);
    }).toPass({ intervals: [100], timeout: 30_000 });
    const actions = [
      { type: "pointerMove", ...place },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.send("perform", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  press(...keys) {
    const actions = keys.flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    return this.send("perform", { actions: [{ type: "key", id: "keys", actions }] });
  }
}
