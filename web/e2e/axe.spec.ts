import { expectAccessible } from "./support/accessibility";
import { PRACTICE, stackToTheTop } from "./support/blocks";
import { newHost, openPerson, submit } from "./support/console";
import { expect, PHONE, STILL, test } from "./support/fixtures";
import { createRoom, play, say, status } from "./support/four";
import { button, link, panel, press, saveSettings } from "./support/play";
import { openRanked, topOut } from "./support/runs";

/** Waits until `sign` shows that the page is in the state meant. */
async function audit(sign) {
  await expect(sign.first()).toBeVisible();
  await test.step(`axe, with ${sign}`, () => expectAccessible(sign.page()));
}

async function auditDialog(page, opener) {
  await page.getByRole("button", { name: opener }).last().click();
  await audit(page.getByRole("dialog"));
  await press(page, "Escape");
}

async function auditSettings(page) {
  await button(page, "Settings").last().click();
  await expect(page.getByRole("dialog")).toBeVisible();
  for (const tab of await page.getByRole("group", { name: "Section" }).getByRole("radio").all()) {
    await tab.check();
    await audit(page.getByRole("dialog"));
  }
  await press(page, "Escape");
}

test.use(STILL);

test("the hub, Retro, and pages that say one thing", async ({ page, watchdog }) => {
  watchdog.excuse(/status of 404/);
  for (const [address, sign] of [
    ["/", link(page, /^Sandtris/)],
    ["/blocks?mode=retro", button(page, "New Game")],
    ["/no/such/page", page.getByRole("heading")],
    ["/four/000000", link(page, "Go to the lobby")],
    ["/blocks?replay=nosuchreplay", page.getByRole("alert")],
  ]) {
    await page.goto(address);
    await audit(sign);
  }
  await page.goto("/");
  await auditDialog(page, "missions done");
  await auditDialog(page, "Language");
});

test("Retro's result, and the dialogs that open from it", async ({ page }) => {
  await page.goto("/blocks?mode=retro");
  await button(page, "Start").click();
  await stackToTheTop(page, page.getByText("Game over"));
  await audit(button(page, "Review"));
  for (const opener of ["Share", "Statistics"]) await auditDialog(page, opener);
});

for (const game of ["blocks", "sandtris"]) {
  test(`${game}, from its start to its replay`, async ({ page }) => {
    await openRanked(page, `/${game}`);
    await audit(panel(page, "Start"));
    await auditSettings(page);
    await button(page, "Play").click();
    await audit(button(page, "Pause"));
    await button(page, "Pause").click();
    await audit(panel(page, "Paused"));
    await button(page, "Resume").click();
    await topOut(page);
    await audit(link(page, "#1 today"));
    await button(page, "Share").click();
    await audit(page.getByLabel("Link to beat this"));
    await press(page, "Escape");
    await button(page, "Replay").click();
    // Stepping pauses a replay, even one so short that it has already ended.
    await button(page, "Previous piece").click();
    await audit(panel(page, "Replay"));
    await auditDialog(page, "Share or save");
  });

  test(`${game}, as an exported file`, async ({ page, server }) => {
    await page.goto(server.export(game));
    await audit(panel(page, "Start"));
    await button(page, "Play").click();
    await button(page, "Pause").click();
    await audit(panel(page, "Paused"));
  });

  test(`a match of ${game}, from its lobby to its replay`, async ({ page }) => {
    await page.goto(`/${game}/computer`);
    await audit(panel(page, "Play the computer"));
    await page.goto(`/${game}/versus`);
    await audit(panel(page, "Online"));
    await button(page, "Create room").click();
    await audit(page.getByRole("dialog"));
    await button(page, "Open the room").click();
    await button(page, "Add a bot").click();
    await audit(page.getByRole("dialog"));
    await button(page, "Add").click();
    await audit(page.getByRole("button", { name: "Remove" }));
    await button(page, "Start").click();
    await audit(page.getByRole("heading", { name: "Round 1" }));
    await press(page, "Escape");
    await button(page, "Yes, forfeit").click();
    await audit(panel(page, "Result"));
    await link(page, "Replay").click();
    // Stepping pauses a replay, even one so short that it has already ended.
    await button(page, "Previous piece").click();
    await audit(panel(page, "Replay"));
    await auditDialog(page, "Share or save");
  });
}

test("the leaderboards and a profile", async ({ page }) => {
  await openRanked(page, "/blocks");
  for (const start of ["Play", "Play again"]) {
    await button(page, start).click();
    await topOut(page);
  }
  // The second run may or may not beat the first.
  await link(page, "#1 all time").click();
  await audit(panel(page, "Standings").getByRole("listitem"));
  await page.goto("/players/me");
  await audit(panel(page, "Recent runs"));
  for (const opener of ["Add a password", "Sign in", "Delete my data"]) {
    await auditDialog(page, opener);
  }
});

test("Four in a Row, online", async ({ page, visitor }) => {
  const friend = await visitor("/four", STILL);
  await say(friend, "Hello");
  await page.goto("/four");
  await page.getByRole("log").getByRole("button").click();
  await audit(panel(page, "Online"));
  await page.getByRole("button", { name: /^Mute / }).click();
  for (const opener of ["Muted players", "Change your name", "Quick play", "Create room"]) {
    await auditDialog(page, opener);
  }
  const address = await createRoom(page, "10+0");
  await audit(panel(page, "Invitation"));
  await friend.goto(address);
  await play([page, friend], "1212");
  await audit(status(page).getByText("Your turn"));
  await auditDialog(page, "Forfeit");
  await play([page, friend], "121");
  await audit(button(page, "Rematch"));
});

test("Four in a Row, on one device", async ({ page, server }) => {
  for (const [address, sign] of [
    ["/four/local", status(page)],
    ["/four/computer", status(page)],
    ["/four/puzzles", status(page).getByText("Only one move wins")],
    ["/four/analysis?moves=4453", status(page).getByText("With perfect play")],
    ["/four/review?moves=1414171", page.locator("[data-best=true]")],
    [server.export("four"), link(page, "Puzzles")],
  ]) {
    await page.goto(address);
    await audit(sign);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Practice, with the touch buttons", async ({ page }) => {
    await saveSettings(page, "blocks", { touchButtons: true });
    await page.goto(PRACTICE);
    await audit(panel(page, "Start"));
    await button(page, "Play").click();
    await audit(button(page, "Hints"));
    await button(page, "Pause").click();
    await audit(panel(page, "Paused"));
  });

  test("a room, whose chat is a dialog", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto("/four");
    await audit(panel(page, "Online"));
    await createRoom(page);
    await audit(panel(page, "Invitation"));
    await auditDialog(page, "Open chat");
    await auditDialog(page, "Settings");
  });
});

test("the console, the join screen, the door and a pause", async ({ page, server, visitor }) => {
  const host = await newHost(server, visitor);
  await host.getByLabel("Classroom").check();
  const code = await host.locator(".door-state strong", { hasText: /^[A-Z]{6}$/ }).textContent();
  await page.goto("/four");
  await audit(page.getByLabel("Door code"));
  await submit(page, "Door code", code);
  await submit(page, "Your name", "Ada");
  await auditDialog(page, "Pick a phrase");
  await button(host, "Pause everyone").click();
  await audit(page.getByRole("dialog"));

  await audit(panel(host, "People").getByText("Ada"));
  await audit(button(await openPerson(host, "Ada"), "Rescue"));
  await auditDialog(host, "Rescue");
  await press(host, "Escape");
  for (const [tab, region] of [
    ["Chat", "Every room's chat"],
    ["Log", "Who did what"],
    ["Settings", "The door"],
  ]) {
    await button(host, tab).click();
    await audit(panel(host, region));
  }
  await host.getByRole("radio", { name: "Class list" }).click();
  await host.getByLabel("Paste the names").fill("Last,First\nLee,Ann");
  await audit(button(host, "Leave out Ann Lee"));
  await press(host, "Escape");
  await link(host, "Join screen").click();
  await audit(button(host, "Ada"));
});
