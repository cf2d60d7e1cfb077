import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Expects no violation of any weight, on each page once it has arrived. */
export async function expectAccessible(...pages) {
  for (const page of pages) {
    await expect(page.locator("main")).not.toHaveCount(0);
    await expect(page.locator(".loading-bar")).toHaveCount(0);
    // Text that is fading in has not yet got its contrast.
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      }
    });
    // The legacy mode differs only for frames, and saves opening a page for each audit.
    const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
    const faults = (await axe.analyze()).violations.flatMap(({ id, impact, nodes }) =>
      nodes.map(({ target }) => `${impact} ${id}: ${target}`),
    );
    expect.soft(faults, page.url()).toEqual([]);
  }
}
