import { expect } from "@playwright/test";

const SHORT_NAMES = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  drop: "Space",
};

/** Presses keys given as words, such as `left*3 up drop KeyP`. */
export async function press(page, script) {
  for (const word of script.split(" ")) {
    const [name, times = 1] = word.split("*");
    for (let done = 0; done < Number(times); done++) {
      const key = SHORT_NAMES[name] ?? name;
      if (/^Arrow(Left|Right|Down)$/.test(key)) await releaseAsPressed(page, key);
      await page.keyboard.press(key);
    }
  }
}

/**
 * Playwright lets a key up only once the page has answered its going down. On a busy machine that
 * outlasts DAS, and the tap really is a hold. So the page is told of the release with the press.
 */
function releaseAsPressed(page, code) {
  return page.evaluate((code) => {
    const release = ({ key, timeStamp }) => {
      const event = new KeyboardEvent("keyup", { code, key });
      dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
    };
    addEventListener("keydown", release, { once: true });
  }, code);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export function link(page, name) {
  return page.getByRole("link", { name });
}

export function panel(page, name) {
  return page.getByRole("region", { name, exact: true });
}

/** One of the small pictures beside a board, such as "Next". */
export function tray(scope, name) {
  return scope.getByRole("figure", { name, exact: true });
}

/** The value shown under a label such as "Score". */
export function figure(scope, label) {
  return scope.locator(`dt:text-is("${label}") + dd`).first();
}

/** Stops the page's clock, so that game time passes only through `page.clock.runFor`. */
export async function freezeTime(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5_000);
}

/** Waits for the frame that a game has asked for. Its figures follow a key only with that. */
export function nextFrame(page) {
  return page.evaluate(() => new Promise((drawn) => requestAnimationFrame(drawn)));
}

let sightings = 0;

/**
 * Has the page look out for something that goes away by itself, and could do so between two looks
 * by the test. Returns a locator that is visible from when it has been shown until a reload.
 */
export async function watchFor(page, selector, text = "") {
  const mark = `data-seen-${++sightings}`;
  await page.evaluate(
    ([selector, text, mark]) => {
      const isShown = (it) => it.textContent.includes(text) && it.checkVisibility();
      const observer = new MutationObserver(() => {
        if (![...document.querySelectorAll(selector)].some(isShown)) return;
        document.documentElement.setAttribute(mark, "");
        observer.disconnect();
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    },
    [selector, text, mark],
  );
  return page.locator(`html[${mark}] main`).first();
}

export async function startGame(page, address) {
  await page.goto(address);
  await button(page, "Play").click();
  await expect(panel(page, "Start")).toBeHidden();
}

export async function openSettings(page, tab) {
  await panel(page, "Start").getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: tab }).check();
}

export async function saveSettings(page, name, settings) {
  await page.addInitScript(
    ([key, value]) => localStorage.setItem(key, value),
    [`plummet.${name}`, JSON.stringify({ version: 1, ...settings })],
  );
}

export function scrolls(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight || scrollY > 0;
  });
}

/**
 * Real touches. Each carries its own time, so a gesture's speed is not the machine's.
 * A stopped clock stamps events itself, and so must be run on instead.
 */
export async function fingers(page, { clockIsStopped = false } = {}) {
  // The spot of a mouse's click on Play is covered for as long as a double click takes.
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  const devtools = await page.context().newCDPSession(page);
  let time = Date.now();
  const send = async (type, points, afterMs) => {
    if (clockIsStopped) await page.clock.runFor(afterMs);
    time += afterMs;
    const touchPoints = points.map(([x, y, id = 0]) => ({ x, y, id }));
    return devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
  };
  const hand = {
    down: (...points) => send("touchStart", points, 20),
    move: (...points) => send("touchMove", points, 20),
    up: (...points) => send("touchEnd", points, 20),
    async tap(point) {
      await hand.down(point);
      await hand.up();
    },
    async stroke([x1, y1], [x2, y2], millis) {
      await hand.down([x1, y1]);
      for (let step = 1; step <= 10; step++) {
        const point = [x1 + ((x2 - x1) * step) / 10, y1 + ((y2 - y1) * step) / 10];
        await send("touchMove", [point], millis / 10);
      }
      await hand.up();
    },
  };
  return hand;
}
