import { expectAccessible } from "./support/accessibility";
import { addPassword, signIn } from "./support/accounts";
import { expect, STILL, STILL_PHONE, test } from "./support/fixtures";
import { button, panel, press, saveSettings, scrolls, tray, watchFor } from "./support/play";
import { board, playBadly, roomOfBots, status } from "./support/versus";

const slider = (page, name) => page.getByRole("slider", { name });
const mark = (scope, name) => scope.getByRole("img", { name, exact: true });

test("a link's rules and a handicap are played by, reviewed, and kept for the rematch", async ({
  visitor,
}) => {
  const host = await visitor("/blocks/versus?rules=gentle&previews=2", STILL);
  await expect(slider(host, "Previews")).toHaveValue("2");
  await slider(host, "Rounds to win").fill("1");
  await expectAccessible(host);
  await button(host, "Open the room").click();
  await expect(panel(host, "Invitation")).toContainText("Custom rules");
  const guest = await visitor(host.url(), STILL_PHONE);
  const differences = guest.getByRole("list", { name: "What differs from Standard" });
  await expect(differences).toContainText(/Garbage multiplier 50%.*Previews 2/);

  await button(host, "Change rules").click();
  await host.getByRole("checkbox", { name: "Hold" }).uncheck();
  await button(host, "Use these rules").click();
  await expect(differences).toContainText("Hold Off");
  await host
    .getByRole("button", { name: /^Team and handicap/ })
    .last()
    .click();
  await slider(host, "Garbage taken").fill("30");
  await button(host, "Save").click();
  await expect(panel(guest, "Players")).toContainText("You · 30% garbage");
  await expectAccessible(guest);

  for (const matches of [1, 2]) {
    if (matches === 1) await button(host, "Start").click();
    else
      await button(guest, "Rematch")
        .click()
        .then(() => button(host, "Accept").click());
    await expect(panel(guest, "Result")).toBeHidden();
    await expect(status(guest)).toHaveText("Round 1");
    await expect(tray(board(guest, 1), "Next").getByRole("img")).toHaveCount(2);
    await expect(tray(board(guest, 1), "Hold")).toBeHidden();
    await playBadly(guest, board(guest, 0).getByText("Winner"));
  }
  await expect(panel(guest, "Result")).toContainText(/Matches won in this room .+\s2 · .+\s0/);

  await button(guest, "Statistics").click();
  await expect(guest.getByRole("row")).toHaveCount(3);
  await expect(guest.getByRole("img", { name: /sent the most/ })).toBeVisible();
  await expectAccessible(guest);
  await guest.getByRole("row").last().getByRole("button").click();
  await expect(panel(guest, "Review")).toContainText("Piece 1 of");
});

test("a link with a rule out of range says which, and opens no room", async ({ page }) => {
  await page.goto("/blocks/versus?rules=standard&garbage_cap=99");
  await expect(page.locator(".toast")).toContainText("“garbage_cap”");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a match of 32 in teams is played on a phone and shown on the projector", async ({
  visitor,
}) => {
  const phone = await visitor("/blocks/versus", STILL_PHONE);
  const { id } = await roomOfBots(phone, { seats: 32 });
  const screen = await visitor(`/versus/${id}/screen`, {
    ...STILL,
    viewport: { width: 1280, height: 720 },
  });
  await phone.getByRole("radio", { name: "2 teams" }).click();
  await expect(mark(panel(screen, "Players"), "Triangles")).toHaveCount(16);
  // A bot's first attack moves its aim on to the next opponent.
  const attacker = await watchFor(phone, '[data-seat="31"] [aria-label="Attacker"]');
  await button(phone, "Start").click();
  await expect(screen.locator("[data-seat] canvas")).toHaveCount(32);
  await expect(screen.getByRole("status")).toHaveText("32 still in");

  await expect(mark(board(phone, 1), "Target")).toBeVisible();
  await expect(attacker).toBeVisible();
  await expect(board(phone, 2).getByRole("button"), "a teammate cannot be picked").toBeHidden();
  await board(phone, 9).getByRole("button").tap();
  await expect(mark(board(phone, 9), "Target")).toBeVisible();
  await press(phone, "KeyT KeyT");
  await expect(phone.locator(".target-bar button")).toContainText("Random");
  for (const page of [phone, screen]) expect(await scrolls(page)).toBe(false);
  await expectAccessible(screen);

  // The bots then finish within seconds, and a team that wins replaces its players' places.
  const lastPlace = await watchFor(screen, '[data-seat="0"] .seat-notice', "32nd");
  await playBadly(phone, board(phone, 0).locator(".seat-notice"));
  await expect(lastPlace).toBeVisible();
  await expect(screen.getByRole("heading", { level: 1 })).toHaveText(/(Circles|Triangles) win/);
  await expect(panel(phone, "Result").getByRole("listitem")).toHaveCount(32);
});

test("the computer plays by chosen rules, which a reload keeps", async ({ page }) => {
  await saveSettings(page, "sand-versus", { bots: 2 });
  await page.goto("/sandtris/computer");
  await button(page, "Standard rules").click();
  await page.getByRole("radio", { name: "Gentle" }).check();
  await slider(page, "Garbage you take").fill("50");
  await button(page, "Use these rules").click();
  await expect(button(page, "Gentle rules · 50% garbage")).toBeVisible();
  await button(page, "Play").click();
  await button(page, "Attack Casual bot 2").click();
  await expect(mark(board(page, 2), "Target")).toBeVisible();
  await press(page, "KeyP");
  await expect
    .poll(() => page.evaluate(() => localStorage["plummet.sand-match"]))
    .toContain("gentle");
  await page.reload();
  await expect(board(page, 0)).toContainText("50% garbage");
  await expect(page.locator("[data-seat]")).toHaveCount(3);
});

test("handling follows an account to a second device, and the volume does not", async ({
  visitor,
}) => {
  const stored = (page, name) =>
    page.evaluate((key) => JSON.parse(localStorage[key] ?? "{}"), `plummet.${name}`);
  const [laptop, phone] = [await visitor("/", STILL), await visitor("/players/me", STILL_PHONE)];
  await saveSettings(laptop, "keys", { changed: { hold: ["KeyQ"] } });
  await saveSettings(laptop, "preferences", { patterns: true, musicVolume: 5 });
  await laptop.goto("/players/me");
  await addPassword(laptop, "ada");
  await laptop.goto("/blocks");
  await button(laptop, "Settings").first().click();
  await laptop.getByRole("radio", { name: "Handling" }).check();
  await slider(laptop, /^DAS Wait/).fill("77");
  const onServer = async () => (await laptop.request.get("/api/v1/session/settings")).json();
  await expect.poll(async () => (await onServer()).settings["handling.das_ms"]).toBe(77);

  await signIn(phone, "ada");
  await expect.poll(() => stored(phone, "handling")).toMatchObject({ das_ms: 77 });
  expect(await stored(phone, "keys")).toMatchObject({ changed: { hold: ["KeyQ"] } });
  expect(await stored(phone, "preferences")).toMatchObject({ patterns: true, musicVolume: 50 });
});
