// The host's console, and what its settings mean for everyone else.

import { addPassword, fillIn, playerOf } from "./support/accounts";
import { becomeHost, dialog, newHost, openPerson, submit } from "./support/console";
import { expect, STILL, STILL_PHONE, test } from "./support/fixtures";
import { chat, column, createRoom, play, say, tokens } from "./support/four";
import { button, figure, link, panel, press, scrolls, startGame } from "./support/play";
import { board, playBadly, startedMatch } from "./support/versus";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

test.use(STILL);

test("from a fresh start to a class inside, a rename, a ban that holds and a rescue", async ({
  server,
  visitor,
  watchdog,
}) => {
  test.slow();
  watchdog.excuse(/status of (401|403|410)/);
  // By a name that is not this machine's own, as on a school's network.
  const hostLink = (await server.startOnTerminal()).replace("127.0.0.1", "arcade.test");
  const home = new URL("/", hostLink).href;
  const preview = await visitor(hostLink, STILL);
  await expect(heading(preview, "Become a host")).toBeVisible();
  const host = await becomeHost(visitor, hostLink);
  await preview.reload();
  await expect(preview.getByText("used already")).toBeVisible();

  await host.getByLabel("Classroom").check();
  await link(host, "Join screen").click();
  const code = await host.locator(".door-code").textContent();
  async function arrive(name) {
    const page = await visitor(`${home}leaderboards`, STILL_PHONE);
    await submit(page, "Door code", code.toLowerCase());
    await submit(page, "Your name", name);
    return page;
  }
  const names = ["Sam", "Sam", "Scunthorpe", "Silly Name", "Zoë", "李明"];
  while (names.length < 28) names.push(`Pupil ${names.length + 1}`);
  const kept = {};
  for (const name of names) {
    const page = await arrive(name);
    await expect(heading(page, "Leaderboards")).toBeVisible();
    if (["Silly Name", "Zoë"].includes(name)) kept[name] = page;
    else await page.context().close();
  }
  await expect(panel(host, "People").getByRole("listitem")).toHaveCount(28);
  await expect(panel(host, "People").getByText(/^Sam\s#\w{4}$/)).toHaveCount(2);
  expect(await scrolls(host)).toBe(false);

  const rude = kept["Silly Name"];
  await link(host, "Host's console").click();
  await openPerson(host, "Silly Name");
  await submit(host, "Name", "Robin");
  await expect(dialog(host, "Robin")).toBeVisible();
  await rude.goto(`${home}players/me`);
  await expect(heading(rude, "Robin")).toBeVisible();
  await rude.getByRole("button", { name: "Change your name" }).click();
  await expect(rude.getByText("Only the host can change your name")).toBeVisible();

  await button(dialog(host, "Robin"), "Ban").click();
  await button(dialog(host, "Ban"), "Ban").click();
  await expect(heading(rude, "This arcade is closed to you")).toBeVisible();
  await rude.context().clearCookies();
  await rude.goto(home);
  await submit(rude, "Door code", code);
  await expect(rude.getByRole("alert")).toContainText("That is not the code");
  await button(dialog(host, "Robin"), "Close").click();

  const zoe = kept.Zoë;
  await zoe.goto(`${home}players/me`);
  await addPassword(zoe, "zoe");
  await zoe.context().clearCookies();
  await zoe.reload();
  await expect(heading(zoe, "Type the door code")).toBeVisible();
  await host.getByLabel("Search by name").fill("zoe");
  await expect(panel(host, "People").getByRole("listitem")).toHaveCount(1);
  await button(await openPerson(host, "Zoë"), "Rescue").click();
  await zoe.goto(await host.getByRole("textbox", { name: "Rescue link" }).inputValue());
  await button(zoe, "Sign in as Zoë").click();
  await fillIn(zoe, { "New password": "one she remembers" }, "Save");
  await expect(zoe.getByRole("dialog")).toBeHidden();
  await expect(heading(zoe, "Zoë")).toBeVisible();

  await press(host, "Escape Escape");
  await button(host, "Log").click();
  for (const deed of [
    "renamed “Silly Name” to Robin",
    "banned Robin",
    "Zoë signed in by a rescue link",
  ]) {
    await expect(panel(host, "Who did what")).toContainText(deed);
  }
});

test("a class list is shown before it is saved, and a wrong pick is freed", async ({
  page,
  server,
  visitor,
}) => {
  await page.goto("/four");
  await expect(page.getByRole("button", { name: "Change your name:" })).toBeVisible();
  const host = await newHost(server, visitor, STILL_PHONE);
  await button(host, "Settings").click();
  await host.getByRole("textbox", { name: "Title" }).fill("Half typed");
  await host.getByRole("radio", { name: "Class list" }).click();
  const list = dialog(host, "Class list");
  await list.getByLabel("Paste the names").fill("Lee,Ann\nDam,Bo");
  await button(list, "Swap their order").click();
  await expect(list.getByRole("listitem")).toHaveText(["Ann Lee", "Bo Dam"]);
  const buffer = Buffer.from(
    "Name;Vorname\r\nMüller;Jürgen\r\nLee;Ann\r\nMuster;Max\r\n",
    "latin1",
  );
  await list.locator("[type=file]").setInputFiles({ name: "7b.csv", mimeType: "text/csv", buffer });
  await button(list, "Leave out Max Muster").click();
  await expect(list.getByRole("listitem")).toHaveText(["Jürgen Müller", "Ann Lee"]);
  await button(list, "Save the list").click();

  // Someone who was in already is asked too.
  await button(page, "Ann Lee").click();
  await button(page, "Yes, that is me").click();
  const ann = await visitor("/", STILL_PHONE);
  await expect(ann.getByRole("button", { name: "Ann Lee Taken" })).toBeDisabled();
  await button(panel(host, "Names"), "Ann Lee").click();
  await button(host, "Free this name").click();
  await button(dialog(host, "Free this name"), "Free this name").click();
  for (const [pupil, name] of [
    [ann, "Ann Lee"],
    [page, "Jürgen Müller"],
  ]) {
    await button(pupil, name).click();
    await button(pupil, "Yes, that is me").click();
    await expect.poll(async () => (await playerOf(pupil))?.name).toBe(name);
  }
  await press(host, "Escape");
  await expect(panel(host, "Names")).toContainText("2 of 2 names picked");
  await expect(host.getByRole("textbox", { name: "Title" })).toHaveValue("Half typed");
});

test("settings reach pages that are open, and a report reaches the host", async ({
  page,
  server,
  visitor,
  watchdog,
}) => {
  watchdog.excuse(/status of 422/);
  await page.goto("/");
  const host = await newHost(server, visitor);
  const [ada, bo] = [await visitor("/four", STILL), await visitor("/four", STILL)];
  await say(ada, "you smell");
  await chat(bo).getByRole("button").click();
  await button(bo, "Report").click();
  await button(bo, "Report this line").click();
  await button(bo, "Done").click();
  await button(host, "Chat, 1 report").click();
  await panel(host, "Reports").getByRole("button", { name: "you smell" }).click();
  await button(host, "Remove the line").click();
  await expect(chat(bo)).not.toContainText("you smell");
  await expect(panel(host, "Reports")).toBeHidden();

  await button(host, "Settings").click();
  await host.getByLabel("Word filter").last().check();
  await host.getByRole("textbox", { name: "Also refuse" }).fill("smell\npong");
  await button(host.getByRole("form", { name: "Also refuse" }), "Save").click();
  await expect(host.getByRole("textbox", { name: "Also refuse" })).toHaveValue("smell, pong");
  await say(ada, "you SMELL");
  await expect(ada.getByText("does not allow")).toBeVisible();
  await host.getByRole("radio", { name: "Stock phrases" }).check();
  await button(ada, "Pick a phrase").click();
  await button(ada, "Good luck!").click();
  await expect(chat(bo)).toContainText("Good luck!");
  await host.getByRole("radio", { name: "On", exact: true }).check();
  await expect(ada.getByLabel("Message")).toHaveValue("you SMELL");

  await submit(host, "Title", "Room 7 <b>");
  await submit(host, "Notice on the hub", "Back at two");
  await host.getByRole("checkbox", { name: "Four in a Row" }).uncheck();
  await expect(page.locator(".hub header")).toContainText("Room 7 <b>Back at two");
  await expect(link(page, "Four in a Row")).toBeHidden();
  await expect(heading(ada, "Four in a Row is closed")).toBeVisible();
  await host.getByRole("checkbox", { name: "Four in a Row" }).check();
  await expect(ada.getByLabel("Message")).toHaveValue("you SMELL");
  // Looking at the hub has made nobody a player.
  expect(await playerOf(page)).toBeNull();

  const download = host.waitForEvent("download");
  await link(host, "Download a backup").click();
  expect((await download).suggestedFilename()).toMatch(/^plummet-[\d-]+\.db$/);
  // The console may be reading its lists again just then.
  watchdog.excuse(/status of 403/);
  server.moderate("unhost", (await playerOf(host)).id);
  await expect(heading(host, "For hosts only")).toBeVisible();
});

test("a pause stops a solo game and a clock, and a closed room has no result", async ({
  page,
  server,
  visitor,
}) => {
  const [host, ada] = [await newHost(server, visitor, STILL_PHONE), await visitor("/four", STILL)];
  const bo = await visitor(await createRoom(ada, "3+2"), STILL);
  await play([ada, bo], "44");
  await startGame(page, "/blocks");
  await expect(panel(host, "People")).toContainText("Block Fall");
  await button(host, "Pause everyone").click();
  for (const pupil of [page, ada, bo]) await expect(dialog(pupil, "Eyes up!")).toBeVisible();
  await press(page, "Escape Escape Enter");
  await expect(dialog(page, "Eyes up!")).toBeVisible();
  const clocks = async () =>
    (await (await ada.request.get(`/api/v1/four/games/${ada.url().split("/").pop()}`)).json())
      .clocks;
  const stopped = await clocks();
  await ada.reload();
  await expect(dialog(ada, "Eyes up!")).toBeVisible();
  expect(await clocks()).toEqual(stopped);

  await button(host, "Resume everyone").click();
  await expect(button(panel(page, "Paused"), "Resume")).toBeVisible();
  await column(ada, 3).click();
  await expect(tokens(bo)).toHaveCount(3);
  await panel(host, "Rooms").getByRole("button").click();
  await button(host, "Close the room").click();
  await expect(bo.getByText("The arcade's host closed it").first()).toBeVisible();
  await expect(button(bo, "Rematch")).toBeHidden();
});

test("a falling match goes on after a pause, with every board in step", async ({
  server,
  visitor,
}) => {
  const [ada, bo] = await startedMatch(visitor, "/blocks/versus", STILL);
  await expect(async () => {
    await press(ada, "drop");
    await expect(figure(board(bo, 0), "PPS")).not.toHaveText("0.00", { timeout: 500 });
  }).toPass();
  server.moderate("pause");
  for (const page of [ada, bo]) await expect(dialog(page, "Eyes up!")).toBeVisible();
  await bo.reload();
  await expect(dialog(bo, "Eyes up!")).toBeVisible();
  server.moderate("resume");
  for (const page of [ada, bo]) await expect(page.getByRole("dialog")).toBeHidden();
  await playBadly(bo, board(bo, 0).getByText("Winner"));
  await expect(panel(ada, "Result")).toContainText("You win");
  await expect(figure(board(ada, 1), "PPS")).toHaveText(
    await figure(board(bo, 1), "PPS").textContent(),
  );
});
