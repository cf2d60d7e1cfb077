import { expect } from "@playwright/test";
import { button, panel } from "./play";

export const PASSWORD = "four rows at once";

export async function fillIn(page, fields, action) {
  const dialog = page.getByRole("dialog");
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
  await button(dialog, action).click();
}

/** On one's own profile. */
export async function addPassword(page, login) {
  await button(page, "Add a password").click();
  await fillIn(page, { Login: login, "New password": PASSWORD }, "Save");
  await expect(panel(page, "Account")).toContainText(`“${login.toLowerCase()}”`);
}

/** On a guest's own profile. */
export async function signIn(page, login) {
  await button(page, "Sign in").click();
  await fillIn(page, { Login: login, Password: PASSWORD }, "Sign in");
  await expect(panel(page, "Account")).toContainText(`“${login}”`);
}

export async function playerOf(page) {
  return (await (await page.request.get("/api/v1/session")).json()).player;
}
