import { expect, PHONE, test } from "./support/fixtures";
import {
  button,
  figure,
  fingers,
  freezeTime,
  panel,
  press,
  saveSettings,
  scrolls,
  startGame,
  tray,
} from "./support/play";

/** Seed 55 begins with the long piece, 32 grains by 8. */
const ZEN = "?mode=zen&seed=55";

const field = (page) => page.getByRole("img", { name: "The sand" });

/** Starts with the clock stopped, and returns a function from grains to the window's x. */
async function begin(page, renderer, address = `/sandtris${ZEN}`) {
  await saveSettings(page, "sand", { renderer });
  await page.clock.install();
  await page.goto(address);
  await expect(field(page)).toHaveAttribute("data-renderer", renderer);
  await freezeTime(page);
  await press(page, "Enter");
  const { x, width } = await field(page).boundingBox();
  return (grains) => x + (grains * width) / 80;
}

/** The solid piece as drawn after the next frame, in grains. */
async function piece(page) {
  await page.clock.runFor(20);
  return field(page)
    .locator("canvas")
    .last()
    .evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let [left, right] = [Infinity, -Infinity];
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        if (data[pixel * 4 + 3] < 255) continue;
        left = Math.min(left, pixel % canvas.width);
        right = Math.max(right, (pixel % canvas.width) + 1);
      }
      const grains = (pixels) => Math.round((pixels * 80) / canvas.width);
      return { middle: grains((left + right) / 2), width: grains(right - left) };
    });
}

/** Lets time pass in a few long frames, which is kinder to software WebGL. */
async function skip(page, millis) {
  await page.clock.fastForward(millis);
  await page.clock.runFor(20);
}

async function floorIsLit(page) {
  const { x, y, width, height } = await field(page).boundingBox();
  const clip = { x, y: y + height - 4, width, height: 2 };
  const png = (await page.screenshot({ clip })).toString("base64");
  return page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, 1).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(10, 0, image.width - 20, 1);
    // The landing guide lights a few pixels too.
    return data.filter((value, index) => index % 4 < 3 && value > 150).length > image.width / 5;
  }, png);
}

for (const renderer of ["flat", "voxel"]) {
  test(`${renderer}: the mouse aims, rotates and drops until rows clear`, async ({ page }) => {
    const xOf = await begin(page, renderer);
    await page.mouse.move(xOf(25), 500);
    expect(await piece(page)).toEqual({ middle: 25, width: 32 });
    await page.mouse.click(xOf(25), 500, { button: "right" });
    expect(await piece(page)).toEqual({ middle: 25, width: 8 });
    await page.mouse.wheel(0, 100);
    await expect.poll(() => piece(page)).toEqual({ middle: 25, width: 32 });
    expect(await floorIsLit(page)).toBe(false);

    await page.mouse.click(xOf(-20), 500);
    await skip(page, 1_000);
    expect(await floorIsLit(page)).toBe(true);
    for (const grains of [100, 40]) {
      await page.mouse.click(xOf(grains), 500);
      await skip(page, 1_500);
    }
    await expect(figure(page, "Score")).not.toHaveText("0");
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test(`${renderer}: a finger drags, taps and swipes until rows clear`, async ({ page }) => {
      await page.addInitScript(() => {
        window.buzzes = [];
        navigator.vibrate = (millis) => window.buzzes.push(millis);
      });
      const xOf = await begin(page, renderer);
      const hand = await fingers(page, { clockIsStopped: true });
      await hand.stroke([xOf(50), 400], [xOf(22), 470], 60);
      expect(await piece(page)).toEqual({ middle: 22, width: 32 });
      await hand.tap([xOf(70), 600]);
      expect(await piece(page)).toEqual({ middle: 22, width: 8 });
      await hand.tap([xOf(70), 600]);

      for (const grains of [0, 79, 40]) {
        await hand.stroke([xOf(30), 400], [xOf(grains), 400], 200);
        await hand.stroke([200, 300], [205, 520], 100);
        await skip(page, 1_500);
      }
      await expect(figure(page, "Score")).not.toHaveText("0");
      const buzzes = await page.evaluate(() => window.buzzes);
      expect(Math.max(...buzzes)).toBeGreaterThan(buzzes[0]);
      expect(await scrolls(page)).toBe(false);
    });
  });
}

test("a double click on Play drops nothing", async ({ page }) => {
  await page.clock.install();
  await page.goto(`/sandtris${ZEN}`);
  await expect(panel(page, "Start")).toBeVisible();
  await freezeTime(page);
  await button(page, "Play").dblclick();
  expect((await piece(page)).width).toBe(32);
});

test("the sand is one draw call, and costs nothing at rest", async ({ page }) => {
  await page.addInitScript(() => {
    window.calls = [];
    const { prototype } = WebGL2RenderingContext;
    for (const name of Object.keys(prototype).filter((key) =>
      /^(draw(Arr|Ele)|buffer|clear$)/.test(key),
    )) {
      const original = prototype[name];
      prototype[name] = function (...values) {
        window.calls.push(name);
        return original.apply(this, values);
      };
    }
  });
  await begin(page, "voxel");
  const callsDuring = async (millis) => {
    await page.evaluate(() => window.calls.splice(0));
    await page.clock.runFor(millis);
    return page.evaluate(() => window.calls);
  };
  await press(page, "drop");
  await page.clock.runFor(32);
  expect((await callsDuring(16)).sort()).toEqual([
    "bufferSubData",
    "clear",
    "drawElementsInstanced",
  ]);
  await skip(page, 2_000);
  expect(await callsDuring(200)).toEqual([]);
});

test("a lost WebGL context hands over to the flat renderer in mid-game", async ({ page }) => {
  await begin(page, "voxel");
  await press(page, "drop");
  await skip(page, 1_000);
  await field(page)
    .locator("canvas")
    .first()
    .evaluate((canvas) =>
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
  await expect(field(page)).toHaveAttribute("data-renderer", "flat");
  await press(page, "left");
  expect((await piece(page)).middle).toBe(36);
  expect(await floorIsLit(page)).toBe(true);
});

test.describe("left to choose", () => {
  const claimToBe = (page, name) =>
    page.addInitScript((name) => {
      const { prototype } = WebGL2RenderingContext;
      const original = prototype.getParameter;
      const UNMASKED_RENDERER = 0x9246;
      prototype.getParameter = function (key) {
        window.wasAsked ||= key === UNMASKED_RENDERER;
        return key === UNMASKED_RENDERER ? name : original.call(this, key);
      };
    }, name);

  test("it takes 3D on a GPU, and gives it up when frames are slow", async ({ page }) => {
    await claimToBe(page, "A graphics card");
    await page.clock.install();
    await page.goto(`/sandtris${ZEN}`);
    await expect(field(page)).toHaveAttribute("data-renderer", "voxel");
    await freezeTime(page);
    await press(page, "Enter");
    for (let frame = 0; frame < 12; frame++) {
      await press(page, "drop");
      await page.clock.fastForward(250);
    }
    await expect(field(page)).toHaveAttribute("data-renderer", "flat");
  });

  test("it stays flat on software WebGL, and never fetches Three.js", async ({ page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await claimToBe(page, "SwiftShader");
    await startGame(page, `/sandtris${ZEN}`);
    expect(await page.evaluate(() => window.wasAsked)).toBe(true);
    await expect(field(page)).toHaveAttribute("data-renderer", "flat");
    expect(requests.filter((url) => url.includes("voxel"))).toEqual([]);
  });
});

test("left alone, Speed gets damper, buries the player and restarts", async ({ page }) => {
  await begin(page, "flat", "/sandtris?mode=speed&seed=55");
  await expect(tray(page, "Sand")).toContainText("Spreads");
  await skip(page, 600_000);
  await expect(tray(page, "Sand")).toContainText(/Piles up|Towers/);
  await page.clock.runFor(1_000);
  await expect(panel(page, "Result")).toContainText("Buried");
  await button(page, "Play again").click();
  await expect(figure(page, "Score")).toHaveText("0");
});

test("the exported file plays by keyboard, in 3D too", async ({ page, server }) => {
  await begin(page, "voxel", server.export("sandtris") + ZEN);
  for (const keys of ["left*9", "right*9", "up"]) {
    await press(page, `${keys} drop`);
    await skip(page, 1_500);
  }
  await expect(figure(page, "Score")).not.toHaveText("0");
  await button(page, "Pause").click();
  await expect(panel(page, "Paused")).toBeVisible();
});
