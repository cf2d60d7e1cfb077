// A room is one place that outlasts its matches. People move between pages by their links here.

import { expect, STILL, STILL_PHONE, test } from "./support/fixtures";
import { chat, createRoom, play, say, setName, status, tokens } from "./support/four";
import { controlSocket } from "./support/line";
import { button, panel } from "./support/play";
import { status as matchStatus, openRoom } from "./support/versus";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const roster = (page) => panel(page, "Players").getByRole("listitem");
const notice = (page) => page.getByRole("complementary", { name: "Rematch" });

async function arrive(visitor, lobby, name, device = STILL) {
  const page = await visitor(lobby, device);
  await setName(page, name);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  return page;
}

async function forfeit(page) {
  await expect(matchStatus(page)).toHaveText("Round 1");
  await button(page, "Forfeit").click();
  await button(page, "Yes, forfeit").click();
}

test("a guest's seat is freed, taken back and taken away", async ({ visitor }) => {
  const ada = await arrive(visitor, "/blocks/versus", "Ada");
  const bo = await arrive(visitor, "/blocks/versus", "Bo", STILL_PHONE);
  const line = await controlSocket(bo);
  await openRoom(ada);
  const join = () => panel(bo, "Waiting rooms").getByRole("link", { name: "Join" }).tap();

  await test.step("the back arrow frees it at once, and a reload does not", async () => {
    await join();
    await expect(roster(ada)).toHaveText([/Ada/, /Bo/]);
    await link(bo, "Lobby").tap();
    // Sooner than the server would free the seat of someone who is only away.
    await expect(roster(ada)).toHaveCount(1, { timeout: 12_000 });
    await join();
    await expect(roster(bo)).toHaveCount(2);
    await bo.reload();
    await expect(roster(bo)).toHaveText([/Ada/, /Bo.*You/]);
  });

  await test.step("a phone that slept takes it back", async () => {
    await line.cut();
    await expect(roster(ada).last()).toContainText("Away");
    await button(ada, "Remove Bo").click();
    await expect(roster(ada)).toHaveCount(1);
    line.restore();
    await expect(roster(ada)).toHaveText([/Ada/, /Bo$/]);
  });

  await test.step("someone whom the host removes is told, and stays out", async () => {
    await expect(button(bo, "Remove Ada")).toHaveCount(0);
    await button(ada, "Remove Bo").click();
    await expect(panel(bo, "Players")).toContainText("The host removed you");
    await bo.reload();
    await expect(panel(bo, "Players")).toContainText("The host removed you");
    await expect(button(bo, "Take a seat")).toHaveCount(0);
    await expect(roster(ada)).toHaveCount(1);
  });
});

test("three have a rematch: one from the replay, one not at all", async ({ visitor }) => {
  const [ada, bo, cy] = [
    await arrive(visitor, "/blocks/versus", "Ada"),
    await arrive(visitor, "/blocks/versus", "Bo", STILL_PHONE),
    await arrive(visitor, "/blocks/versus", "Cy"),
  ];
  await openRoom(ada, () => ada.getByRole("slider", { name: "Seats" }).fill("3"));
  const invitation = await ada.getByLabel("Link to this room").inputValue();
  for (const page of [bo, cy]) await panel(page, "Waiting rooms").getByRole("link").click();
  await expect(roster(ada)).toHaveCount(3);
  await say(ada, "Good luck");
  await button(ada, "Start").click();
  for (const page of [bo, cy]) await forfeit(page);

  await link(bo, "Replay").tap();
  await expect(panel(bo, "Replay")).toBeVisible();
  await button(ada, "Rematch").click();
  await button(cy, "Decline").click();
  await expect(panel(cy, "Result")).toContainText("You declined");
  await expect(notice(bo)).toContainText("Ada offers a rematch");
  await expect(notice(ada)).toHaveCount(0);
  await button(notice(bo), "Accept").tap();

  for (const page of [ada, bo, cy]) {
    await expect(roster(page)).toHaveText([/Ada/, /Bo/]);
    await expect(chat(page)).toContainText("Good luck");
    await expect(notice(page)).toHaveCount(0);
  }
  await cy.reload();
  await expect(button(cy, "Take a seat")).toBeVisible();
  await say(cy, "I will watch");
  await expect(chat(ada)).toContainText("I will watch");

  const lateFriend = await visitor(invitation, STILL);
  await expect(roster(lateFriend)).toHaveText([/Ada/, /Bo/, /You/]);
  await expect(button(cy, "Take a seat")).toHaveCount(0);
});

test("a forfeit against two bots is a loss on the profile too", async ({ visitor }) => {
  const ada = await visitor("/blocks/versus", STILL);
  await openRoom(ada, () => ada.getByRole("slider", { name: "Seats" }).fill("3"));
  for (const players of [2, 3]) {
    await button(ada, "Add a bot").click();
    await button(ada, "Add").click();
    await expect(roster(ada)).toHaveCount(players);
  }
  await button(ada, "Start").click();
  await forfeit(ada);
  await expect(panel(ada, "Result")).toContainText("3rd of 3");
  await link(ada, "New match").click();
  await ada.getByRole("link", { name: "Rating" }).click();
  await expect(panel(ada, "Block Fall matches")).toContainText("Lost");
});

test("a rematch of Four in a Row is offered only where it can be had", async ({ visitor }) => {
  const ada = await arrive(visitor, "/four", "Ada");
  const bo = await arrive(visitor, "/four", "Bo", STILL_PHONE);
  const invitation = await createRoom(ada);
  await panel(bo, "Waiting rooms").getByRole("link").tap();
  await play([ada, bo], "1212121");

  await test.step("declined from the lobby, in the middle of a line", async () => {
    await link(bo, "New game").tap();
    await panel(bo, "Lobby chat").getByLabel("Message").fill("good ");
    await button(ada, "Rematch").click();
    await button(notice(bo), "Decline").tap();
    await expect(notice(bo)).toHaveCount(0);
    await expect(bo.getByLabel("Message")).toBeFocused();
    await ada.reload();
    await expect(status(ada)).toContainText("Bo declined a rematch");
    await expect(button(ada, "Rematch")).toHaveCount(0);
  });

  await test.step("offered by the one who declined, and accepted from the review", async () => {
    await link(ada, "Review").click();
    await bo.goBack();
    await button(bo, "Rematch").tap();
    await button(notice(ada), "Accept").click();
    await expect(status(bo)).toHaveText("Your turn");
    await play([bo, ada], "34");
    await button(bo, "Forfeit").tap();
    await button(bo, "Yes, forfeit").tap();
  });

  await test.step("the invitation opens the latest game, and the history its own", async () => {
    await ada.goto(invitation);
    await expect(status(ada)).toContainText("Bo forfeited");
    await link(ada, "New game").click();
    await ada.getByRole("link", { name: "Rating" }).click();
    await panel(ada, "History").getByRole("link").last().click();
    await expect(tokens(ada)).toHaveCount(7);
    await link(ada, "Go to the rematch").click();
    await expect(button(ada, "Rematch")).toBeVisible();
  });

  await test.step("not against a deleted player", async () => {
    await bo.goto("/players/me");
    await button(bo, "Delete my data").tap();
    await button(bo, "Delete for good").tap();
    await expect(status(ada)).toContainText("Nobody is left for a rematch");
    await expect(button(ada, "Rematch")).toHaveCount(0);
  });
});

test("on a phone, an offer keeps out of the way of a running game", async ({ visitor }) => {
  const [ada, bo] = [await visitor("/four", STILL), await visitor("/four", STILL_PHONE)];
  await createRoom(ada);
  await panel(bo, "Waiting rooms").getByRole("link").tap();
  await play([ada, bo], "1212121");
  await link(bo, "New game").tap();
  await link(bo, "All games").tap();
  await bo.getByRole("link", { name: /^Block Fall/ }).tap();
  await button(ada, "Rematch").click();
  await expect(button(notice(bo), "Accept")).toBeVisible();

  await button(bo, "Play").tap();
  await expect(notice(bo)).toBeHidden();
  await button(bo, "Pause").tap();
  await button(notice(bo), "Accept").tap();
  await expect(status(bo)).toHaveText("Your turn");
});

test("quick play counts down to a first move, and leads back to the queue", async ({ visitor }) => {
  const pair = [await visitor("/four", STILL), await visitor("/four", STILL_PHONE)];
  for (const page of pair) await page.getByRole("button", { name: "Quick play" }).click();
  for (const page of pair) await expect(status(page).getByRole("timer")).toContainText(/\d s/);
  await button(pair[0], "Abort").click();
  for (const page of pair) await expect(status(page)).toContainText("Called off");
  await link(pair[1], "Queue again").tap();
  await expect(pair[1].getByRole("dialog")).toContainText("Looking for an opponent");
  await expect(pair[1]).toHaveURL("/four");
});

test("the hub keeps one socket, and does not leave its player listed as online", async ({
  page,
}) => {
  await page.clock.install();
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  const countOpen = () => sockets.filter((socket) => !socket.isClosed()).length;
  await page.goto("/four");
  await createRoom(page);
  await button(page, "Close room").click();
  await link(page, "New game").click();
  await link(page, "All games").click();
  await expect(page).toHaveTitle(/^Arcade/);
  await expect.poll(countOpen).toBe(1);
  await page.clock.fastForward("16:00");
  const online = async () => (await (await page.request.get("/api/v1/lobby")).json()).online_count;
  await expect.poll(online).toBe(0);
  await expect.poll(countOpen).toBe(1);
});
