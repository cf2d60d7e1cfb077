import { readFileSync } from "node:fs";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { controlSocket } from "./support/line";
import { button, figure, panel, press, saveSettings, scrolls, tray } from "./support/play";
import { board, openRoom, playBadly, startedMatch, status } from "./support/versus";

const link = (page, name) => page.getByRole("link", { name, exact: true });

for (const [title, lobby, device] of [
  ["Block Fall", "/blocks/versus", DESKTOP],
  ["Sandtris", "/sandtris/versus", PHONE],
]) {
  test(`a match of ${title} is played to its end before a spectator`, async ({ visitor }) => {
    const fan = await visitor(lobby, PHONE);
    const [host, guest] = await startedMatch(visitor, lobby, device);
    await panel(fan, "Games in progress").getByRole("link").click();
    await expect(host.locator(".spectators")).toHaveText("1");
    await button(fan, "Open chat").click();
    await fan.getByLabel("Message").fill("Well played");
    await fan.keyboard.press("Enter");
    await button(fan, "Close").click();

    const winner = await board(host, 0).getAttribute("aria-label");
    await playBadly(guest, board(guest, 0).getByText("Winner"));
    await expect(panel(host, "Result")).toContainText("You win");
    await expect(panel(guest, "Result")).toContainText("You lose");
    await expect(panel(fan, "Result")).toContainText(`${winner} wins`);
    // Everyone has seen the loser's every piece.
    const pace = await figure(board(guest, 1), "PPS").textContent();
    expect(Number(pace)).toBeGreaterThan(0);
    for (const page of [host, fan]) await expect(figure(board(page, 1), "PPS")).toHaveText(pace);
    for (const page of [host, fan]) expect(await scrolls(page)).toBe(false);
    await button(host, "Open chat").click();
    await expect(host.getByRole("log")).toContainText("Well played");
    await button(host, "Close").click();

    await link(fan, "Replay").click();
    await expect(panel(fan, "Replay")).toBeVisible();
    await fan.keyboard.press("End");
    await expect(board(fan, 0)).toContainText("Winner");
    await expect(figure(board(fan, 1), "PPS")).toHaveText(pace);

    const first = host.url();
    await button(guest, "Rematch").click();
    await button(host, "Accept").click();
    await expect(host).not.toHaveURL(first);
    for (const page of [host, guest]) await expect(status(page)).toHaveText("Round 1");
  });
}

test("quick play is rated, outlasts a reload, and ends in the history", async ({ visitor }) => {
  const pair = [await visitor("/blocks/versus"), await visitor("/blocks/versus", PHONE)];
  await pair[0].getByRole("button", { name: "Quick play" }).click();
  await button(pair[0], "Play the computer while you wait").click();
  await button(pair[0], "Play").click();
  await pair[1].getByRole("button", { name: "Quick play" }).click();
  for (const page of pair) {
    await expect(page).toHaveURL(/versus\/\w{12}$/);
    await expect(status(page)).toHaveText("Round 1");
  }

  const [quitter, stayer] = pair;
  const own = quitter.locator(".match > [data-seat]");
  await expect(async () => {
    await press(quitter, "KeyC");
    await expect(tray(own, "Hold").getByRole("img")).not.toHaveAccessibleName("Empty", {
      timeout: 200,
    });
  }).toPass();
  const held = await tray(own, "Hold").getByRole("img").getAttribute("aria-label");
  await expect(stayer.locator(".opponents .hold canvas")).toHaveAttribute("aria-label", held);
  await quitter.reload();
  await expect(tray(own, "Hold").getByRole("img")).toHaveAccessibleName(held);

  await quitter.keyboard.press("Escape");
  await button(quitter, "Yes, forfeit").click();
  await expect(panel(stayer, "Result")).toContainText(/You win.*1662 \(\+162\).*forfeited/);
  await stayer.goto("/players/me");
  await expect(figure(panel(stayer, "Block Fall versus"), "Rating")).toHaveText("1662?");
  await panel(stayer, "Block Fall matches").getByRole("link").click();
  await expect(panel(stayer, "Replay")).toBeVisible();
});

test("bots fill a room of eight, and their garbage reaches the meter", async ({ visitor }) => {
  const host = await visitor("/blocks/versus", PHONE);
  await openRoom(host, () => host.getByRole("slider", { name: "Seats" }).fill("8"));
  for (let bots = 1; bots < 8; bots++) {
    await button(host, "Add a bot").click();
    await host.getByRole("radio", { name: "Ruthless" }).check();
    await button(host, "Add").click();
    await expect(panel(host, "Players")).toContainText(`${bots + 1} of 8`);
  }
  await button(host, "Start").click();
  await expect(host.locator("[data-seat]")).toHaveCount(8);
  await expect(board(host, 0).getByRole("img", { name: /Incoming rows: [1-9]/ })).toBeVisible({
    timeout: 60_000,
  });
  expect(await scrolls(host)).toBe(false);
});

test("a match plays its round again once the server is back", async ({
  visitor,
  server,
  watchdog,
}) => {
  watchdog.excuse(/ERR_CONNECTION|ERR_EMPTY|WebSocket/);
  const [host, guest] = await startedMatch(visitor, "/blocks/versus");
  await server.kill();
  await expect(status(host)).toHaveText("Reconnecting…");
  // The player's own board does not wait.
  await expect(async () => {
    await press(host, "drop");
    await expect(figure(board(host, 0), "PPS")).not.toHaveText("0.00", { timeout: 300 });
  }).toPass();
  await server.start();
  for (const page of [host, guest]) await expect(status(page)).toHaveText("Round 1");
  await expect(figure(board(host, 0), "PPS")).toHaveText("0.00");
  await playBadly(guest, board(guest, 0).getByText("Winner"));
  await expect(panel(host, "Result")).toContainText("You win");
});

for (const game of ["blocks", "sandtris"]) {
  test(`the saved file of ${game} plays the computer, and shows the match again`, async ({
    page,
    server,
  }) => {
    await saveSettings(page, game === "blocks" ? "blocks-versus" : "sand-versus", { firstTo: 1 });
    await page.goto(server.export(game));
    await server.kill();
    await link(page, "Versus").click();
    await page.getByRole("radio", { name: "Expert" }).check();
    await button(page, "Play").click();
    await expect(figure(board(page, 1), "PPS")).not.toHaveText("0.00");
    await page.keyboard.press("Escape");
    await button(page, "Resume").click();
    await playBadly(page, board(page, 1).getByText("Winner"));
    await expect(panel(page, "Result")).toContainText("You lose");

    await button(page, "Replay").click();
    await button(page, "Share or save").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save as a file").click(),
    ]);
    await page.evaluate(() => {
      location.hash = "";
    });
    await expect(panel(page, "Start")).toBeVisible();
    const buffer = readFileSync(await download.path());
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "match.plummet", mimeType: "application/octet-stream", buffer });
    await expect(board(page, 1)).toContainText("Expert bot");
  });
}

test("Practice and Zen mark where the bot would play, piece by piece", async ({ page }) => {
  const hint = page.getByRole("img", { name: "The computer's choice" });
  for (const mode of ["/blocks?mode=practice&seed=1", "/sandtris?mode=zen&seed=1"]) {
    await page.goto(mode);
    if (mode.includes("zen")) await page.getByRole("checkbox", { name: "Hints" }).check();
    await button(page, "Play").click();
    if (mode.includes("practice")) await button(page, "Hints").click();
    await expect(hint.locator("rect")).toHaveCount(4);
    const first = await hint.innerHTML();
    await press(page, "drop");
    await expect.poll(() => hint.innerHTML()).not.toBe(first);
  }
});

test("a board that gets no frames is played on by the server, and then handed back", async ({
  visitor,
}) => {
  const [host, guest] = await startedMatch(visitor, "/blocks/versus");
  await host.evaluate(() => {
    const [request, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.showAgain = () => {
      window.requestAnimationFrame = request;
      for (const callback of held) request(callback);
    };
  });
  await expect(status(host)).toHaveText("Played on without you");
  await host.evaluate(() => window.showAgain());
  await expect(async () => {
    await press(host, "drop");
    await expect(figure(board(guest, 0), "PPS")).not.toHaveText("0.00", { timeout: 1_000 });
  }).toPass();
});

test("pieces that a dropped connection undoes are not undone in silence", async ({ visitor }) => {
  const host = await visitor("/blocks/versus");
  await openRoom(host);
  const guest = await visitor("about:blank");
  const line = await controlSocket(guest);
  await guest.goto(host.url());
  await button(host, "Start").click();
  await expect(figure(board(guest, 1), "PPS")).toBeVisible();
  await expect(status(guest)).toHaveText("Round 1");
  line.silence();
  await expect(async () => {
    await press(guest, "left right");
    await expect(guest.locator(".toast")).toContainText("were undone", { timeout: 200 });
  }).toPass({ intervals: [0] });
});

test("a small board does not repeat its countdown when it grows", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto("/blocks/computer");
  await button(page, "Play").click();
  await expect(figure(board(page, 1), "PPS")).not.toHaveText("0.00");
  await press(page, "KeyP");
  const words = board(page, 1).locator(".callout p");
  await expect(words).toHaveCSS("opacity", "0");
  await page.setViewportSize(DESKTOP.viewport);
  await expect(figure(board(page, 1), "PPS")).toBeVisible();
  expect(await words.evaluate((element) => getComputedStyle(element).opacity)).toBe("0");
});
