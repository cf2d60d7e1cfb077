import { readFileSync } from "node:fs";
import { addPassword, fillIn, PASSWORD, playerOf, signIn } from "./support/accounts";
import { expect, test } from "./support/fixtures";
import { OUTAGE, tokens } from "./support/four";
import { button, figure, panel, press } from "./support/play";
import { openRanked, topOut } from "./support/runs";

test("a guest adds a password, signs in elsewhere, and downloads and deletes their data", async ({
  page,
  visitor,
  watchdog,
}) => {
  watchdog.excuse(/status of 403/);
  await openRanked(page, "/blocks");
  for (const start of ["Play", "Play again"]) {
    await button(page, start).click();
    await topOut(page);
    await expect(page.getByRole("link", { name: "#1 all time" })).toBeVisible();
  }
  await page.goto("/players/me");
  await expect(panel(page, "Block Fall")).toContainText("Marathon: the last 2 runs");
  const name = await page.getByRole("heading", { level: 1 }).innerText();
  await addPassword(page, "Stacker");

  const other = await visitor("/players/me");
  await button(other, "Sign in").click();
  await fillIn(other, { Login: "stacker", Password: "three rows at once" }, "Sign in");
  await expect(other.getByRole("alert")).toContainText("do not match");
  await fillIn(other, { Password: "four rows at once" }, "Sign in");
  await expect(other.getByRole("heading", { level: 1 })).toHaveText(name);
  const download = other.waitForEvent("download");
  await button(other, "Download my data").click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8")).runs).toHaveLength(2);
  await button(other, "Sign out").click();
  await other.getByRole("link", { name: "Your profile" }).click();
  await expect(panel(other, "Account")).toContainText("You are a guest");

  await button(page, "Delete my data").click();
  await fillIn(page, { Password: "four rows at once" }, "Delete for good");
  await page.getByRole("link", { name: "Leaderboards" }).click();
  await expect(panel(page, "Standings")).toContainText("Nobody has a run here yet");
});

test("a profile that is left open cannot act for the next player", async ({
  page,
  context,
  watchdog,
}) => {
  await page.goto("/players/me");
  await addPassword(page, "first");
  const second = await context.newPage();
  await second.goto("/players/me");
  await button(second, "Sign out").click();
  await expect(page.getByRole("heading", { name: "You signed out" })).toBeVisible();
  await second.getByRole("link", { name: "Your profile" }).click();
  await expect(panel(second, "Account")).toContainText("You are a guest");
  const guest = await playerOf(second);
  await expect(page.getByRole("main")).toContainText(`This browser is now ${guest.name}`);

  // A change of cookie that no tab has been told of is caught by the server.
  watchdog.excuse(/status of 409/);
  await button(second, "Delete my data").click();
  await expect(second.getByRole("dialog")).toContainText(`This deletes ${guest.name}`);
  const { id } = await (await second.request.post("/api/v1/guests", { data: {} })).json();
  await button(second, "Delete for good").click();
  await expect(second.getByRole("heading", { name: "Another player is here" })).toBeVisible();
  for (const kept of [id, guest.id]) {
    expect((await second.request.get(`/api/v1/players/${kept}`)).ok()).toBe(true);
  }
});

test("an answer from before a sign-out does not undo it", async ({ page, context }) => {
  await page.goto("/players/me");
  await addPassword(page, "first");
  const second = await context.newPage();
  await second.goto("/players/me");
  await expect(button(second, "Sign out")).toBeVisible();
  const late = await new Promise((hold) => {
    const delay = async (route) => hold({ route, response: await route.fetch() });
    void page
      .route("**/api/v1/session", delay, { times: 1 })
      .then(() => page.evaluate(() => dispatchEvent(new Event("focus"))));
  });
  await button(second, "Sign out").click();
  await expect(page.getByRole("heading", { name: "You signed out" })).toBeVisible();
  const askedAgain = page.waitForResponse(
    (response) => response.request() !== late.route.request(),
  );
  await late.route.fulfill({ response: late.response });
  await askedAgain;
  await expect(page.getByRole("heading", { name: "You signed out" })).toBeVisible();
});

test("bests and unfinished games stay with their player, and bests follow them", async ({
  page,
  visitor,
}) => {
  await openRanked(page, "/blocks");
  await button(page, "Play").click();
  const best = await topOut(page);
  await expect(page.getByRole("link", { name: "#1 all time" })).toBeVisible();
  await button(page, "Play again").click();
  await press(page, "drop Escape");
  await page.goto("/four/computer");
  await expect(button(page, "Hints")).toBeVisible();
  await press(page, "Digit4");
  await expect(tokens(page)).toHaveCount(2);
  await page.goto("/players/me");
  await addPassword(page, "first");
  await button(page, "Sign out").click();

  await page.getByRole("link", { name: /^Block Fall/ }).click();
  await expect(button(page, "Play")).toBeVisible();
  await expect(panel(page, "Start")).not.toContainText(/Your best|Continue/);
  await page.goto("/four/computer");
  await expect(button(page, "Undo")).toBeDisabled();
  await page.goto("/players/me");
  await signIn(page, "first");
  await page.goto("/blocks");
  await expect(panel(page, "Paused")).toBeVisible();
  await expect(figure(page, "Best")).toHaveText(best);

  const phone = await visitor("/players/me");
  await signIn(phone, "first");
  await phone.goto("/blocks");
  await expect(panel(phone, "Start")).toContainText(`Your best: ${best}`);
});

test("a device that a new password signs out says so, and holds its run", async ({
  page,
  visitor,
  watchdog,
}) => {
  // Its run, and its socket, are refused.
  watchdog.excuse(/status of 401/);
  await page.goto("/players/me");
  await addPassword(page, "first");
  const other = await visitor("/players/me");
  await signIn(other, "first");
  await openRanked(other, "/blocks");
  await button(other, "Play").click();
  await press(other, "drop");
  await button(page, "Change password").click();
  await fillIn(page, { "Current password": PASSWORD, "New password": "five rows at once" }, "Save");
  await expect(page.getByRole("dialog")).toBeHidden();

  await expect(other.getByRole("dialog")).toBeHidden();
  const score = await topOut(other);
  await expect(other.getByRole("dialog", { name: "You were signed out" })).toBeVisible();
  expect(await playerOf(other)).toBeNull();
  await fillIn(other, { Password: "five rows at once" }, "Sign in");
  await expect(other.locator(".toast")).toHaveText(
    `Your saved run has been ranked: Marathon ${score}`,
  );
});

test("a guest whose cookie is gone is told, and keeps what the browser holds", async ({
  page,
  context,
}) => {
  await openRanked(page, "/blocks");
  await button(page, "Play").click();
  await press(page, "drop Escape");
  await expect(panel(page, "Paused")).toBeVisible();
  // Opening its socket would show the hub that the cookie is gone, before the game could.
  await Promise.all([page.waitForEvent("websocket"), page.goto("/")]);
  await context.clearCookies();
  await page.getByRole("link", { name: /^Block Fall/ }).click();
  await button(page, "Carry on as a new guest").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(panel(page, "Paused")).toContainText("This game is not ranked");
});

test("a page from before an update loads the new one when its files are gone", async ({
  page,
  watchdog,
}) => {
  watchdog.excuse(/status of 404/);
  await page.goto("/leaderboards");
  await expect(panel(page, "Standings")).toContainText("Nobody");
  // As far as this page can tell, the server has another release.
  await page.evaluate(() => {
    document.querySelector("script[type=module]").setAttribute("src", "/assets/index-old.js");
  });
  await page.route("**/assets/ProfilePage-*.js", (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await page.getByRole("link", { name: "Your profile" }).click();
  await expect(panel(page, "Account")).toBeVisible();
});

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("the solo games and the solver work with no server", async ({ page, server, watchdog }) => {
    await page.goto("/leaderboards");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    watchdog.excuse(OUTAGE);
    await devtools.send("Network.clearBrowserCache");
    await server.kill();
    for (const path of ["/blocks", "/sandtris"]) {
      await page.goto(path);
      await button(page, "Play").click();
      await press(page, "drop Escape");
      await expect(panel(page, "Paused")).toBeVisible();
    }
    await page.goto("/four/computer");
    await expect(button(page, "Hints")).toBeVisible();
    await press(page, "Digit4");
    await expect(tokens(page)).toHaveCount(2);
  });
});
