import { expect, PHONE, test } from "./support/fixtures";
import { chat, createRoom, expectAll, OUTAGE, say, setName, status, use } from "./support/four";
import { button, panel, press, startGame } from "./support/play";

const SMALLEST = { ...PHONE, viewport: { width: 320, height: 568 } };

const lines = (page) => chat(page).locator("p:has(bdi)");
const ask = async (page, path) => (await page.request.get(`/api/v1/${path}`)).json();
const idOf = async (page) => (await ask(page, "session")).player.id;

async function named(visitor, name, device) {
  const page = await visitor("/four", device);
  await setName(page, name);
  await expect(page.getByRole("dialog")).toBeHidden();
  return page;
}

async function sayAll(page, ...texts) {
  for (const text of texts) {
    await say(page, text);
    await expect(page.getByLabel("Message")).toHaveValue("");
    await expect(page.locator(".unsent")).toHaveCount(0);
  }
}

test("the host removes a line, renames its author and mutes them", async ({
  visitor,
  server,
  watchdog,
}) => {
  const [troll, reader] = [await named(visitor, "Troll"), await visitor("/four")];
  await sayAll(troll, "rude", "fine");
  await expect(lines(reader)).toHaveText(["Troll rude", "Troll fine"]);

  server.moderate("remove-message", (await ask(reader, "lobby/chat")).lines[0].id);
  for (const page of [troll, reader]) await expect(lines(page)).toHaveText(["Troll fine"]);
  const id = await idOf(troll);
  server.moderate("rename", id, "Lamb");
  await expect(lines(reader)).toHaveText(["Lamb fine"]);

  watchdog.excuse(/403/);
  server.moderate("mute", id);
  await say(troll, "sorry");
  await expect(panel(troll, "Lobby chat").getByRole("alert")).toContainText(/muted/i);
  await setName(troll, "Troll");
  await expect(troll.getByRole("dialog").getByRole("alert")).toContainText(/muted/i);
  await troll.keyboard.press("Escape");
  server.moderate("unmute", id);
  await button(troll, "Send").click();
  await expect(lines(reader).last()).toHaveText("Lamb sorry");
});

test("chat is switched off and on, in the lobby and in a room", async ({ visitor, server }) => {
  const [idler, host] = [await visitor("/four"), await visitor("/four")];
  await createRoom(host);
  for (const page of [idler, host]) await sayAll(page, "Hello");

  server.moderate("chat", "off");
  await idler.reload();
  for (const page of [idler, host]) {
    await expect(page.getByText("The host has turned chat off.")).toBeVisible();
    await expect(page.getByLabel("Message")).toBeHidden();
    await expect(page.getByText("Hello", { exact: true })).toBeHidden();
  }
  server.moderate("chat", "on");
  for (const page of [idler, host]) await sayAll(page, "Back again");
  await expectAll([idler, host], chat, "Back again");
});

test("what the host did during an outage shows afterwards", async ({
  visitor,
  server,
  watchdog,
}) => {
  const reader = await visitor("/four", SMALLEST);
  const talker = await visitor(await createRoom(reader));
  const route = `four/games/${talker.url().split("/").at(-1)}/chat`;
  await sayAll(talker, "read");
  await use(button(reader, "Open chat"));
  await expect(lines(reader)).toHaveText([/read/]);
  await use(button(reader, "Close"));
  await sayAll(talker, "rude", "unread");
  await expect(button(reader, "Open chat")).toHaveText("2");
  const ids = (await ask(talker, route)).lines.map(({ id }) => id);

  watchdog.excuse(OUTAGE);
  async function whileDown(...commands) {
    await server.kill();
    await expect(status(talker)).toContainText("Reconnecting");
    for (const words of commands) server.moderate(...words);
    await server.start();
  }
  await whileDown(["remove-message", ids[1]]);
  await expect(lines(talker)).toHaveText([/ read$/, /unread$/]);
  await expect(button(reader, "Open chat")).toHaveText("1");

  server.moderate("chat", "off");
  await expect(talker.getByLabel("Message")).toBeHidden();
  await whileDown(["chat", "on"]);
  await expect(talker.getByLabel("Message")).toBeVisible();
  await expect(lines(talker)).toHaveCount(2);

  await whileDown(["remove-message", ids[0]], ["remove-message", ids[2]]);
  await expect(lines(talker)).toHaveCount(0);
});

test("a banned player is told, stops asking, and can still play alone", async ({
  page,
  server,
  watchdog,
}) => {
  await page.clock.install();
  await page.goto("/four");
  await createRoom(page);
  const id = await idOf(page);
  const requests = [];
  page.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));

  watchdog.excuse(/403/);
  server.moderate("ban", id);
  await expect(page.getByRole("heading", { name: "Online play is closed to you" })).toBeVisible();
  const detail = "The host has banned you from this arcade.";
  await expect(page.getByRole("main").getByText(detail)).toBeVisible();

  await page.goto("/four");
  await expect(page.getByRole("alert").filter({ hasText: detail })).toBeVisible();
  const asked = requests.length;
  await page.clock.runFor(120_000);
  await page.getByRole("link", { name: "One device" }).click();
  await expect(status(page)).toHaveText("Pink to move");
  expect(requests).toHaveLength(asked);

  await startGame(page, "/blocks");
  await press(page, "drop Escape");
  await expect(panel(page, "Paused")).toBeVisible();
  expect(requests.filter((url) => url.endsWith("/guests"))).toEqual([]);

  server.moderate("unban", id);
  await page.goto("/four");
  await expect(panel(page, "Online")).toBeVisible();
  expect(await idOf(page)).toBe(id);
});

test("a player mutes another by keyboard, until they undo it", async ({ visitor }) => {
  const [ada, bob] = [await named(visitor, "Ada"), await named(visitor, "<b>Bob")];
  await sayAll(ada, "Hello");
  await sayAll(bob, "spam", "more spam");
  await expect(lines(ada)).toHaveCount(3);
  await expect(button(chat(ada), "Ada")).toHaveCount(0);

  await ada.getByLabel("Message").focus();
  await press(ada, "Shift+Tab Enter Tab");
  await expect(button(ada, "Mute <b>Bob")).toBeFocused();
  await press(ada, "Enter");
  await expect(lines(ada)).toHaveText(["Ada Hello"]);
  await expect(button(ada, "Muted players: 1")).toBeFocused();
  await expect(lines(bob)).toHaveCount(3);

  await setName(bob, "Rob");
  await ada.reload();
  await expect(lines(ada)).toHaveText(["Ada Hello"]);
  await button(ada, "Muted players: 1").press("Enter");
  await button(ada, "Unmute <b>Bob").press("Enter");
  await expect(ada.getByRole("dialog")).toContainText("Nobody is muted");
  await press(ada, "Escape");
  await expect(lines(ada)).toHaveCount(3);
});

test("someone muted by touch in the lobby is not counted as unread in a room", async ({
  visitor,
}) => {
  const [ada, bob] = [await named(visitor, "Ada", SMALLEST), await named(visitor, "Bob")];
  await sayAll(bob, "spam");
  await lines(ada).tap();
  await button(ada, "Mute Bob").tap();
  await expect(lines(ada)).toHaveCount(0);

  await bob.goto(await createRoom(ada));
  await sayAll(bob, "more spam");
  await button(bob, "Offer draw").click();
  await expect(status(ada)).toContainText("offers a draw");
  await expect(button(ada, "Open chat")).toHaveText("");

  await button(ada, "Open chat").tap();
  await expect(lines(ada)).toHaveCount(0);
  await button(ada, "Muted players: 1").tap();
  await button(ada, "Unmute Bob").tap();
  await button(ada.getByRole("dialog", { name: "Muted players" }), "Close").tap();
  await expect(lines(ada)).toHaveText(["Bob more spam"]);
});

test("the chat's last line stays in view when the window shrinks", async ({ page }) => {
  await page.goto("/four");
  await createRoom(page);
  await sayAll(page, "word ".repeat(90), "Last");
  await page.setViewportSize(PHONE.viewport);
  await expect(lines(page).last()).toBeInViewport();
});
