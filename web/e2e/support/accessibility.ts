import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectAccessible(...pages) {
  for (const page of pages)
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}
