import { expect } from "@playwright/test";
import { button } from "./play";

export const OUTAGE = /WebSocket connection|ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_INTERNET/;

export const column = (page, number) => page.getByRole("button", { name: `Column ${number}` });
export const chat = (page) => page.getByRole("log");
export const status = (page) => page.locator(".four-status");
export const seat = (page, side) => page.locator(`.seat[data-side=${side}]`);
export const tokens = (page) => page.locator(".board .token");

/** Taps on a phone, and clicks elsewhere. */
export async function use(control) {
  await (control.page().viewportSize().width < 500 ? control.tap() : control.click());
}

/** Plays `moves` with the pages taking turns. */
export async function play(pages, moves) {
  for (const [ply, number] of [...moves].entries()) await use(column(pages[ply % 2], number));
}

/** From the lobby, opens a room with the named options, and returns its link. */
export async function createRoom(page, ...options) {
  await use(button(page, "Create room"));
  for (const option of options) await page.getByLabel(option, { exact: true }).check();
  await use(button(page, "Open the room"));
  return page.getByLabel("Link to this room").inputValue();
}

export async function setName(page, name) {
  await use(page.getByRole("button", { name: "Change your name" }));
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await use(button(page, "Save"));
}

export async function say(page, text) {
  await page.getByLabel("Message").fill(text);
  await page.getByLabel("Message").press("Enter");
}

export async function expectAll(pages, locate, text) {
  for (const page of pages) await expect(locate(page)).toContainText(text);
}
