import { expect, PHONE, STILL, test } from "./support/fixtures";
import { button, scrolls } from "./support/play";

const language = (page) => page.locator("html");

test("a page follows the browser, then the host, then the player's own choice", async ({
  visitor,
  server,
}) => {
  const page = await visitor("/", { ...STILL, locale: "de-AT" });
  await expect(language(page)).toHaveAttribute("lang", "de");
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  expect(fetched.filter((name) => name.includes("language"))).toEqual([
    expect.stringMatching(/\bde\b/),
  ]);

  await button(page, "Sprache").click();
  await page.getByRole("combobox", { name: "Sprache" }).selectOption("ja");
  await expect(language(page)).toHaveAttribute("lang", "ja");

  server.moderate("set", "--language", "fr");
  const other = await visitor("/", { ...STILL, locale: "de" });
  await expect(async () => {
    await other.reload();
    await expect(language(other)).toHaveAttribute("lang", "fr", { timeout: 200 });
  }).toPass();
  await page.reload();
  await expect(language(page)).toHaveAttribute("lang", "ja");
});

test("a file is exported in a language", async ({ page, server }) => {
  await page.goto(server.export("blocks", "--language", "de"));
  await button(page, "Spielen").click();
  await expect(button(page, "Pause")).toBeEnabled();
});

for (const locale of ["de", "ja"]) {
  test(`${locale} fits a screen 320 px wide`, async ({ visitor }) => {
    const viewport = { width: 320, height: 568 };
    const page = await visitor("/", { ...PHONE, viewport, locale, reducedMotion: "reduce" });
    await expect(page.locator(".today-bar button")).toBeVisible();
    expect(await scrolls(page)).toBe(false);
    for (const address of ["/blocks", "/sandtris?mode=endless", "/tournaments"]) {
      await page.goto(address);
      await expect(page.locator(".choice").first()).toBeVisible();
      const overflowing = await page
        .locator(".choice, .button")
        .evaluateAll((all) =>
          all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent),
        );
      expect(overflowing).toEqual([]);
    }
  });
}
