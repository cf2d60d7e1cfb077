import { expect } from "./fixtures";
import { use } from "./four";
import { button } from "./play";

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const nextStep = (page) => page.locator(".next-step");
export const standings = (page) =>
  page.getByRole("list", { name: "Standings" }).getByRole("listitem");

/** Calls the API as a program would. */
export async function api(server, token, path, body) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(new URL(`/api/v1/${path}`, server.url), { headers, ...request });
  const reply = await response.json();
  expect(response.ok, JSON.stringify(reply)).toBe(true);
  return reply;
}

/** From the hub, makes a tournament and opens its projector screen. Returns the address on it. */
export async function organise(page, name, choices = [], sliders = {}) {
  await link(page, "Tournaments").click();
  await page.getByRole("textbox", { name: "Name", exact: true }).fill(name);
  if (Object.keys(sliders).length > 0) await page.getByText("More options").click();
  for (const choice of choices) await page.getByRole("radio", { name: choice }).check();
  for (const [name, value] of Object.entries(sliders))
    await page.getByRole("slider", { name }).fill(String(value));
  await button(page, "Create").click();
  await link(page, "Projector").click();
  return `http://${await page.locator(".address").innerText()}`;
}

/** A phone whose owner has this name, and has entered by the address on the projector. */
export async function entrant(visitor, address, name, device) {
  const page = await visitor(address, device);
  await expect(nextStep(page)).toContainText("You are in.");
  await page.request.patch("/api/v1/session", { data: { name } });
  return page;
}

/** Goes to the hub by the page's own links. */
export async function wanderOff(page) {
  await use(link(page, "Tournaments"));
  await use(link(page, "All games"));
}
