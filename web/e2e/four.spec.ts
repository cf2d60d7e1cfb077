import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import {
  chat,
  column,
  createRoom,
  expectAll,
  OUTAGE,
  play,
  say,
  seat,
  setName,
  status,
  tokens,
  use,
} from "./support/four";
import { controlSocket } from "./support/line";
import { button, figure, freezeTime, panel, press, scrolls } from "./support/play";

for (const [place, host, device] of [
  ["on desktops", "127.0.0.1", DESKTOP],
  ["on phones, at a plain-http name", "arcade.test", PHONE],
]) {
  test(`a whole evening ${place}`, async ({ visitor, server, watchdog }) => {
    const lobby = `${server.url.replace("127.0.0.1", host)}/four`;
    const [ada, bob] = [await visitor(lobby, device), await visitor(lobby, device)];
    expect(await ada.evaluate(() => isSecureContext)).toBe(host === "127.0.0.1");
    await setName(ada, "Ada");
    await setName(bob, "Bob");

    const link = await test.step("a room, found in the live list", async () => {
      const link = await createRoom(ada, "10+0");
      await expect(ada.getByRole("img", { name: "QR code" })).toBeVisible();
      await use(button(ada, "Copy"));
      await expect(button(ada, "Copied")).toBeVisible();
      await use(panel(bob, "Waiting rooms").getByRole("link", { name: "Ada" }));
      await expect(ada).toHaveTitle(/^Your turn/);
      await expect(bob).toHaveTitle(/^Ada to move/);
      await expect(column(bob, 1)).toBeDisabled();
      await play([ada, bob], "444444");
      await expect(column(ada, 3)).toBeEnabled();
      await expect(column(ada, 4)).toBeDisabled();
      return link;
    });

    const fan = await visitor(link, device);
    const all = [ada, bob, fan];
    await test.step("a spectator, whom the players cannot hear", async () => {
      await expect(fan.getByRole("heading")).toHaveText("This room is full");
      await use(button(fan, "Watch as a spectator"));
      await expect(ada.getByTitle("Spectators")).toHaveText("1");
      await say(fan, "Try column 3");
      await expect(chat(fan)).toContainText("Try column 3");
      await say(bob, "Good luck");
      await expectAll(all, chat, "Bob Good luck");
      await expect(chat(ada)).not.toContainText("column 3");
      expect(await scrolls(ada)).toBe(false);
    });

    await test.step("a move made while the server is down", async () => {
      watchdog.excuse(OUTAGE);
      await server.kill();
      await expectAll(all, status, "Reconnecting");
      await use(column(ada, 3));
      await expect(tokens(ada)).toHaveCount(7);
      await server.start();
      for (const page of all) await expect(tokens(page)).toHaveCount(7);
      await bob.reload();
      await expect(status(bob)).toHaveText("Your turn");
    });

    await test.step("a draw, declined and then agreed", async () => {
      await use(button(ada, "Offer draw"));
      await use(button(bob, "Decline"));
      await expect(status(ada)).toContainText("Your opponent declined");
      await expect(button(ada, "Offer draw")).toBeDisabled();
      await use(button(bob, "Offer draw"));
      await use(button(ada, "Accept"));
      await expectAll(all, status, "A draw");
      await expect(chat(ada)).toContainText("Try column 3");
    });

    await test.step("a rematch with sides swapped, and a forfeit", async () => {
      await use(button(ada, "Rematch"));
      await use(button(bob, "Accept"));
      await expectAll(all, (page) => seat(page, "first"), "Bob");
      await play([bob, ada], "12");
      await use(button(ada, "Forfeit"));
      await use(button(ada, "Yes, forfeit"));
      await expectAll(all, status, "Ada forfeited");
      await expect(fan.getByTitle("Score in this room")).toHaveText(["1½", "½"]);
    });

    await test.step("the first game, stepped through at its permanent link", async () => {
      await fan.goto(`${link}?result`);
      await use(button(fan, "Previous move"));
      await expect(tokens(fan)).toHaveCount(6);
      await use(button(fan, "Start"));
      await press(fan, "right*2");
      await expect(tokens(fan)).toHaveCount(2);
    });
  });

  test(`quick play ${place}`, async ({ visitor, server }) => {
    const lobby = `${server.url.replace("127.0.0.1", host)}/four`;
    const pair = [await visitor(lobby, device), await visitor(lobby, device)];
    const secondTab = await pair[0].context().newPage();
    await use(button(pair[0], "Quick play"));
    await expect(pair[1].getByRole("button", { name: "1 waiting" })).toBeVisible();
    await pair[0].reload();
    await expect(pair[0].getByRole("dialog")).toContainText("Looking for an opponent");
    await secondTab.goto(lobby);
    await use(secondTab.getByRole("button", { name: "Quick play" }));
    await expect(secondTab.getByRole("dialog")).toContainText("Looking for an opponent");
    await use(pair[1].getByRole("button", { name: "Quick play" }));
    await expect(seat(pair[0], "first")).toContainText("1500");
    await expect(secondTab).toHaveURL(pair[0].url());
    await secondTab.close();

    const fan = await visitor(lobby, device);
    await use(panel(fan, "Games in progress").getByRole("link", { name: "Watch" }));
    await expect(pair[0]).toHaveTitle(/^Your turn| to move/);
    if (!(await pair[0].title()).startsWith("Your turn")) pair.reverse();
    await play(pair, "1212121");
    await expect(status(pair[0])).toContainText(/You win.*Your rating: 1662 \(\+162\)/);
    await expect(fan.locator(".winner")).toHaveCount(4);
    await expect(seat(fan, "second")).toContainText("−162");

    await use(pair[0].getByRole("link", { name: "New game" }));
    await use(pair[0].getByRole("link", { name: "Rating 1662" }));
    await expect(figure(pair[0], "Rated games")).toHaveText("1");
    await use(panel(pair[0], "History").getByRole("link", { name: "Won +162" }));
    await expect(tokens(pair[0])).toHaveCount(7);
  });
}

test("a private room is joined by its number or link, however pasted", async ({
  visitor,
  watchdog,
}) => {
  const [host, friend] = [await visitor("/four"), await visitor("/four")];
  const link = await createRoom(host, "Private", "Opponent");
  const number = await panel(host, "Invitation").locator("strong").textContent();
  const box = friend.getByLabel("Room number or link");
  await expect(panel(friend, "Online")).toContainText("Online: 2");
  await expect(panel(friend, "Waiting rooms").getByRole("link")).toHaveCount(0);

  watchdog.excuse(/404/);
  for (const [typed, complaint] of [
    ["000 000", "No room has that number"],
    ["hello", "six-digit number"],
  ]) {
    await box.fill(typed);
    await box.press("Enter");
    await expect(panel(friend, "Play")).toContainText(complaint);
  }
  for (const pasted of [
    ` Room ${number} `,
    `#${number.replace(" ", "-")}`,
    ` ${link.toUpperCase()}/ `,
  ]) {
    await friend.goto("/four");
    await box.fill(pasted);
    await box.press("Enter");
    await expect(status(friend)).toHaveText("Your turn");
  }
  for (const address of [`${link.toUpperCase()}/`, `/four/${number}`]) {
    await friend.goto(address);
    await expect(status(friend)).toHaveText("Your turn");
  }
  await button(host, "Abort").click();
  await expect(status(friend)).toContainText("Called off");
});

test("a move made offline is sent on return, and the other side sees who is away", async ({
  visitor,
  watchdog,
}) => {
  const host = await visitor("/four");
  const friend = await visitor(await createRoom(host), PHONE);
  await column(host, 4).click();
  await expect(status(friend)).toHaveText("Your turn");
  watchdog.excuse(OUTAGE);
  await friend.context().setOffline(true);
  await column(friend, 5).tap();
  await expect(tokens(friend)).toHaveCount(2);
  await friend.context().setOffline(false);
  await expect(column(host, 5)).toHaveAccessibleName(/Yellow/);

  await host.clock.install();
  await friend.goto("/four");
  await expect(panel(friend, "Your games").getByRole("link")).toHaveCount(1);
  await expect(seat(host, "second")).toContainText("Away");
  await host.clock.fastForward(6_000);
  await expect(host.getByText(/Claim the win in \d+ s/)).toBeVisible();
  await panel(friend, "Your games").getByRole("link").tap();
  await expect(seat(host, "second")).toContainText("Online");
});

test("a move that has not gone through outlasts a reload, and is sent from the lobby", async ({
  visitor,
  watchdog,
}) => {
  watchdog.excuse(OUTAGE);
  const host = await visitor("about:blank");
  const line = await controlSocket(host);
  line.intercept = ({ type }) => type === "move";
  await host.goto("/four");
  const friend = await visitor(await createRoom(host));
  await host.route("**/moves", (route) => route.abort("connectionrefused"));
  await column(host, 4).click();
  await expect(status(host)).toContainText("has not gone through");
  await host.reload();
  await expect(tokens(host)).toHaveCount(1);
  await host.getByRole("link", { name: "Lobby" }).click();
  await expect(panel(host, "Your games")).toBeVisible();
  await host.unrouteAll();
  await expect(column(friend, 4)).toHaveAccessibleName(/Pink/);
});

test("a double tap on Decline only declines, and that news gives way to an outage", async ({
  visitor,
  server,
  watchdog,
}) => {
  const host = await visitor("/four");
  const friend = await visitor(await createRoom(host), PHONE);
  await play([host, friend], "44");
  await button(host, "Offer draw").click();
  // The page's clocks stand still, so the second tap is in time however slow the machine is.
  await friend.clock.install();
  await freezeTime(friend);
  const devtools = await friend.context().newCDPSession(friend);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const { x, y, width, height } = await button(friend, "Decline").boundingBox();
  const tap = () => friend.touchscreen.tap(x + width / 2, y + height / 2);
  await tap();
  await expect(button(friend, "Forfeit")).toBeVisible();
  await tap();
  await expect(status(host)).toContainText("Your opponent declined");
  await expect(friend.getByRole("dialog")).toHaveCount(0);

  watchdog.excuse(OUTAGE);
  await server.kill();
  await expect(status(host)).toContainText("Connection lost");
});

test("a host who has gone back to the lobby is told that the game is on", async ({ visitor }) => {
  const host = await visitor("/four");
  const link = await createRoom(host, "Private");
  await host.goBack();
  await expect(panel(host, "Your games")).toContainText("Return");
  const friend = await visitor(link);
  await expect(host).toHaveTitle(/^Your game is on/);
  await host.getByRole("link", { name: "Play now" }).click();

  await button(host, "Offer draw").dblclick({ delay: 150 });
  await expect(status(friend)).toContainText("offers a draw");
  await expect(button(host, "Offer draw")).toBeFocused();
});

test("names and chat stay text, and each refusal is explained", async ({ visitor, watchdog }) => {
  const [talker, listener] = [await visitor("/four"), await visitor("/four")];
  watchdog.excuse(/422|429/);
  await setName(talker, "x".repeat(25));
  await expect(talker.getByRole("dialog")).toContainText("24 characters");
  await talker.keyboard.press("Escape");
  await setName(talker, "<img src=x>عمر");
  await expect(panel(listener, "Online")).toContainText("<img src=x>عمر");

  await say(talker, "y".repeat(501));
  await expect(panel(talker, "Lobby chat")).toContainText("500 characters");
  await expect(talker.getByLabel("Message")).toHaveValue("y".repeat(501));
  await say(talker, "<script>alert(1)</script> 👨‍👩‍👧 \u202eabc");
  await expect(chat(listener)).toHaveText("<img src=x>عمر <script>alert(1)</script> 👨‍👩‍👧 abc");
  await talker.getByLabel("Message").pressSequentially("a\n".repeat(6));
  await expect(panel(talker, "Lobby chat")).toContainText("five lines");
  await expect(talker.getByLabel("Message")).toHaveValue(/^a/);
});

test("on the smallest phone the chat opens from a button", async ({ visitor }) => {
  const host = await visitor("/four", { ...PHONE, viewport: { width: 320, height: 568 } });
  const friend = await visitor(await createRoom(host));
  await say(friend, "Hello");
  await expect(button(host, "Open chat")).toHaveText("1");
  await button(host, "Open chat").tap();
  await expect(chat(host)).toContainText("Hello");
});

test("two share one device by keyboard, with the server gone", async ({
  page,
  server,
  watchdog,
}) => {
  await page.goto("/four");
  await expect(panel(page, "Online")).toBeVisible();
  watchdog.excuse(OUTAGE);
  await server.kill();
  await page.getByRole("link", { name: "One device" }).click();
  await expect(status(page)).toHaveText("Pink to move");
  await press(page, "Digit1 left Enter Digit1 Enter Digit1 Enter Digit1");
  await expect(status(page)).toHaveText("Pink wins");
  await button(page, "Undo").click();
  await expect(column(page, 3)).toHaveAccessibleName(/Yellow, Yellow, Yellow$/);
});

test("the exported file plays to a draw, across a reload", async ({ page, server }) => {
  await page.goto(server.export("four"));
  await page.getByRole("link", { name: "One device" }).click();
  for (const half of ["534432435444363126553", "552221216611716677777"]) {
    await page.reload();
    await expect(status(page)).toContainText("to move");
    await press(page, [...half].map((digit) => `Digit${digit}`).join(" "));
  }
  await expect(status(page)).toHaveText("A draw");
});
