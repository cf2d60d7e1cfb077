import { expect, STILL } from "./fixtures";
import { button } from "./play";

export const dialog = (page, name) => page.getByRole("dialog", { name });

/** Spends a host's link, and gives the console. */
export async function becomeHost(visitor, link, device = STILL) {
  const page = await visitor(link, device);
  await button(page, "Open the console").click();
  await expect(page.getByRole("heading", { name: "Host's console" })).toBeVisible();
  return page;
}

export function newHost(server, visitor, device) {
  return becomeHost(visitor, server.moderate("host-link").match(/http:\S+/)[0], device);
}

export async function openPerson(host, name) {
  await button(host, "People").click();
  await host.getByRole("region", { name: "People" }).getByRole("button", { name }).click();
  return dialog(host, name);
}

export async function submit(page, label, text) {
  await page.getByRole("textbox", { name: label, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}
