import { expect, PHONE, test } from "./support/fixtures";
import { scrolls } from "./support/play";

const pictures = (page) =>
  page
    .locator(".demo-canvas")
    .evaluateAll((cards) =>
      cards.map(
        (card) => [...card.querySelectorAll("canvas")].map((c) => c.toDataURL()) + card.innerHTML,
      ),
    );

test("each card is a game that plays itself, and leads to the real one", async ({ page }) => {
  await page.goto("/");
  await expect(page.locator(".demo-canvas > div :is(canvas, svg)")).toHaveCount(4);
  const before = await pictures(page);
  await expect
    .poll(async () => (await pictures(page)).map((now, card) => now !== before[card]))
    .toEqual([true, true, true]);

  for (const name of ["Block Fall", "Sandtris", "Four in a Row"]) {
    await page.getByRole("link", { name: new RegExp(`^${name}`) }).click();
    await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
    await page.goBack();
  }
});

for (const [what, prepare] of [
  ["with reduced motion", (page) => page.emulateMedia({ reducedMotion: "reduce" })],
  ["when nobody is there", (page) => page.clock.fastForward(31_000)],
]) {
  test(`the hub stands still ${what}`, async ({ page }) => {
    await page.clock.install();
    await page.goto("/");
    await expect(page.locator(".demo-canvas > div :is(canvas, svg)")).toHaveCount(4);
    await prepare(page);
    await page.screenshot();
    const before = await pictures(page);
    await page.clock.runFor(3_000);
    expect(await pictures(page)).toEqual(before);
  });
}

test("an unknown address gets a way back", async ({ page }) => {
  await page.goto("/no/such/page");
  await page.getByRole("link", { name: "See all games" }).click();
  await expect(page.getByRole("link", { name: /^Sandtris/ })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("all three games are in view at once", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByRole("link", { name: "Four in a Row" })).toBeInViewport({ ratio: 1 });
    expect(await scrolls(page)).toBe(false);
  });
});
