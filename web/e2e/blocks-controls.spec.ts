import { PRACTICE, route } from "./support/blocks";
import { expect, PHONE, test } from "./support/fixtures";
import {
  button,
  figure,
  fingers,
  freezeTime,
  openSettings,
  panel,
  press,
  saveSettings,
  startGame,
  tray,
} from "./support/play";

test("a held key repeats by the saved handling, and not after focus is lost", async ({ page }) => {
  await page.clock.install();
  await page.goto(PRACTICE);
  await openSettings(page, "Handling");
  await page.getByRole("slider", { name: /^DAS Wait/ }).fill("300");
  await page.getByRole("slider", { name: "ARR" }).fill("0");
  await startGame(page, PRACTICE);
  await freezeTime(page);

  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(299);
  await expect(route(page)).toHaveText("Tap left");
  await page.clock.runFor(20);
  await expect(route(page)).toHaveText("Hold left");

  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await press(page, "KeyP drop");
  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(1_000);
  await expect(route(page)).toHaveText("Just drop");
});

test("a direction held through a restart goes on charging", async ({ page }) => {
  await startGame(page, PRACTICE);
  await page.keyboard.down("ArrowRight");
  await press(page, "drop KeyR");
  await expect(figure(page, "Pieces")).toHaveText("0");
  await expect(route(page)).toHaveText("Hold right");
});

test("handling can be tried in the settings", async ({ page }) => {
  await page.goto("/blocks");
  await openSettings(page, "Handling");
  await page.getByRole("button", { name: "Try it here" }).click();
  await page.keyboard.down("ArrowLeft");
  await expect(page.locator('.handling-trial rect[x="0.05"]').first()).toBeVisible();
});

test("keys can be rebound, and show the player's own labels", async ({ page }) => {
  await page.goto(PRACTICE);
  await openSettings(page, "Keys");
  await page.getByRole("button", { name: "Left, key 1" }).click();
  await press(page, "KeyC");
  await expect(page.getByRole("dialog")).toContainText('no longer does "Hold"');
  await startGame(page, PRACTICE);
  await press(page, "left KeyC");
  await expect(route(page)).toHaveText("Tap left");

  // On a French keyboard, the key in Z's place is marked W.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyZ", key: "w" });
  await expect(route(page)).toContainText("Rotate back");
  await press(page, "KeyP");
  await expect(page.getByRole("listitem").filter({ hasText: /Rotate back\s*W/ })).toBeVisible();
});

const BAD_STORAGE = {
  corrupt: () => {
    localStorage.setItem("plummet.preferences", "{not json");
    localStorage.setItem("plummet.handling", '{"das_ms":-4,"arr_ms":"fast","das_cut_ms":1e99}');
    localStorage.setItem("plummet.keys", '{"changed":{"left":7,"hard_drop":[null]}}');
    localStorage.setItem("plummet.bests", '{"byMode":{"blocks.practice":{"unit":3}}}');
    localStorage.setItem("plummet.blocks", "null");
  },
  unavailable: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  },
};

for (const [kind, spoil] of Object.entries(BAD_STORAGE)) {
  test(`${kind} storage falls back to the defaults`, async ({ page }) => {
    await page.addInitScript(spoil);
    await startGame(page, PRACTICE);
    await press(page, "drop left");
    await expect(route(page)).toHaveText("Tap left");
    await button(page, "Settings").click();
    await page.getByLabel("Patterns").check();
    await page.getByLabel("Handling").check();
    await expect(page.getByRole("slider", { name: /^DAS Wait/ })).toHaveValue("167");
  });
}

test("a tap stays a tap when the page stalls for longer than DAS", async ({ page }) => {
  await startGame(page, PRACTICE);
  await page.evaluate(() => {
    const stall = () => {
      for (const until = performance.now() + 400; performance.now() < until; );
    };
    addEventListener("keydown", stall, { capture: true });
  });
  await press(page, "left");
  await expect(route(page)).toHaveText("Tap left");
});

test("handling can be typed, and a value that is out of range changes nothing", async ({
  page,
}) => {
  await page.goto("/blocks");
  await openSettings(page, "Handling");
  const box = page.getByRole("spinbutton", { name: "DAS (ms)" });
  const slider = page.getByRole("slider", { name: /^DAS Wait/ });
  async function retype(text) {
    await box.click();
    await press(page, "ControlOrMeta+KeyA Backspace");
    await page.keyboard.type(text);
    await press(page, "Tab");
  }
  await retype("100");
  await expect(slider).toHaveValue("100");
  for (const text of ["2000", "-5", "e", ""]) {
    await retype(text);
    await expect(box).toHaveValue("100");
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
      text ? ["DAS goes from 0 to 400, so it stays at 100 ms."] : [],
    );
  }
  await retype("83.3");
  await expect(box).toHaveValue("83");

  await page.getByRole("slider", { name: /^Soft drop/ }).fill("41");
  const softDrop = page.getByRole("spinbutton", { name: "Soft drop" });
  await expect(softDrop).toHaveAttribute("placeholder", "Instant");
  await softDrop.pressSequentially("35");
  await press(page, "Escape");
  await page.reload();
  await openSettings(page, "Handling");
  await expect(box).toHaveValue("83");
  await expect(softDrop).toHaveValue("35");
});

test("the soft drop guard keeps a held key from the next piece", async ({ page }) => {
  await saveSettings(page, "handling", { soft_drop_factor: null });
  await page.goto(PRACTICE);
  await openSettings(page, "Handling");
  await page.getByLabel("Soft drop guard").check();
  await button(page, "Close").click();
  await button(page, "Play").click();
  await page.keyboard.down("ArrowDown");
  await press(page, "drop");
  await expect(figure(page, "Pieces")).toHaveText("1");
  // A point for each row that the first piece fell, and none for the second.
  await expect(figure(page, "Score")).toHaveText("19");
});

test.describe("where the browser does not tell the layout", () => {
  const legend = (page) => page.getByRole("list", { name: "Controls" });
  const onLan = (server) => server.url.replace("127.0.0.1", "arcade.test") + PRACTICE;

  test("the legend goes by the language", async ({ server, visitor }) => {
    const page = await visitor(onLan(server), { locale: "fr-FR" });
    expect(await page.evaluate(() => navigator.keyboard)).toBeUndefined();
    await expect(page.getByRole("list", { name: "Commandes" })).toContainText(
      /Sens inverse\s*W.*Demi-tour\s*Q/,
    );
  });

  test("one key that does nothing puts the legend right", async ({ page, server }) => {
    await startGame(page, onLan(server));
    // On a German keyboard, the key marked Z is in Y's place.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyY", key: "z" });
    await press(page, "KeyP");
    await expect(legend(page)).toContainText(/Rotate back\s*Y/);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("drag moves, tap rotates, and flicks drop and hold", async ({ page }) => {
    await startGame(page, PRACTICE);
    const hand = await fingers(page);
    await hand.stroke([200, 400], [232, 404], 300);
    await expect(route(page)).toHaveText("Tap right");
    await hand.tap([200, 400]);
    await expect(route(page)).toContainText("Rotate");
    const cell = (await page.locator(".well").boundingBox()).width / 10;
    await hand.stroke([200, 300], [200, 300 + 3.6 * cell], 900);
    await expect(figure(page, "Score")).toHaveText("3");
    await hand.stroke([200, 300], [210, 520], 100);
    await expect(figure(page, "Pieces")).toHaveText("1");
    await hand.stroke([200, 520], [200, 300], 100);
    await expect(tray(page, "Hold").getByRole("img")).toHaveAccessibleName("J");
  });

  test("a drag to the wall is no fault, and the tap after a flick is heard", async ({ page }) => {
    await startGame(page, PRACTICE);
    const hand = await fingers(page);
    await hand.stroke([300, 400], [40, 404], 400);
    await expect(route(page)).toHaveText("Hold left");
    const { x, y } = await button(page, "Pause").boundingBox();
    await hand.stroke([200, 200], [205, 600], 60);
    await hand.tap([x + 20, y + 20]);
    await expect(panel(page, "Paused")).toBeVisible();
    await expect(figure(page, "Pieces")).toHaveText("1");
    await expect(figure(page, "Faults")).toHaveText("0");
  });

  test("the optional buttons work as keys", async ({ page }) => {
    await saveSettings(page, "blocks", { touchButtons: true });
    await startGame(page, PRACTICE);
    const { x, y } = await button(page, "Left").boundingBox();
    const hand = await fingers(page);
    await hand.down([x + 20, y + 20]);
    await expect(route(page)).toHaveText("Hold left");
    await hand.up();
    await button(page, "Hard drop").tap();
    await expect(figure(page, "Pieces")).toHaveText("1");
    await expect(route(page)).toHaveText("Just drop");
  });
});
