import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./support/fixtures";
import { chat, createRoom, expectAll, OUTAGE, play, say, status, tokens } from "./support/four";
import { controlSocket } from "./support/line";
import { button, link, panel, press, startGame } from "./support/play";
import { openRanked } from "./support/runs";

async function expectLinksUnder(page, root) {
  const links = await page.locator("a[href]").evaluateAll((all) => all.map(({ href }) => href));
  expect(links).not.toEqual([]);
  expect(links.filter((href) => !href.startsWith(root))).toEqual([]);
}

test.describe("behind nginx, under a path", () => {
  test("the pages open by link, by address and by reload", async ({ page, nginx }) => {
    await page.goto(nginx.url);
    await expect(page.locator(".demo-canvas > div :is(canvas, svg)")).toHaveCount(4);
    const font = () => page.evaluate(() => [...document.fonts].map(({ status }) => status));
    await expect.poll(font).toEqual(["loaded"]);
    await expectLinksUnder(page, nginx.url);

    const back = button(page, "Back");
    for (const [name, place, landmark, wayOut = link(page, "All games")] of [
      [/^Block Fall/, /blocks/, panel(page, "Start")],
      [/^Sandtris/, /sandtris/, panel(page, "Start")],
      ["Four in a Row", /four$/, panel(page, "Online")],
      ["Lobby", /blocks\/versus$/, panel(page, "Online")],
      ["Leaderboards", /leaderboards\?/, page.getByRole("heading", { name: "Leaderboards" }), back],
      ["Your profile", /players\/me$/, panel(page, "Account"), back],
    ]) {
      await link(page, name).click();
      await expect(page).toHaveURL(place);
      await page.reload();
      await expect(landmark).toBeVisible();
      await expectLinksUnder(page, nginx.url);
      await wayOut.click();
      await expect(page).toHaveURL(nginx.url);
    }

    await page.goto(`${nginx.url}no/such/page`);
    await link(page, "See all games").click();
    await expect(page).toHaveURL(nginx.url);
  });

  test("both falling games are played, ranked and downloaded", async ({ page, nginx }) => {
    for (const [place, game] of [
      ["blocks", "blocks"],
      ["sandtris", "sand"],
    ]) {
      await openRanked(page, nginx.url + place);
      const download = page.waitForEvent("download");
      await link(page, "Download").click();
      const file = readFileSync(await (await download).path(), "utf8");
      expect([file.includes("data:application/wasm"), /<base\s/.test(file)]).toEqual([true, false]);

      await button(page, "Play").click();
      await expect(async () => {
        await press(page, "drop");
        await expect(panel(page, "Result")).toBeVisible({ timeout: 150 });
      }).toPass({ intervals: [0] });
      await link(page, "#1").click();
      await expect(page).toHaveURL(new RegExp(`/arcade/leaderboards\\?game=${game}`));
      await page.getByTitle("Watch this run").click();
      await button(page, "Share or save").click();
      await expect(page.getByLabel("Link to this replay")).toHaveValue(page.url());
    }
  });

  test("the solver and the bots answer from their workers", async ({ page, nginx }) => {
    await page.goto(`${nginx.url}FOUR/Analysis?moves=4455`);
    await expect(page.getByRole("button", { name: "Column 3: wins in 2" })).toBeVisible();
    await press(page, "Digit1");
    await expect(page).toHaveURL(`${nginx.url}four/analysis?moves=44551`);
    await expect(page.getByLabel("Link to this position")).toHaveValue(page.url());

    await page.goto(`${nginx.url}blocks/computer`);
    await button(page, "Play").click();
    await expect(page.locator('[data-seat="1"] .pace dd').first()).not.toHaveText("0.00");
  });

  test("two players meet by an invitation", async ({ visitor, nginx }) => {
    const host = await visitor(`${nginx.url}four`);
    const invitation = await createRoom(host);
    expect(invitation).toMatch(new RegExp(`^${nginx.url}four/\\w{12}$`));
    await expect(panel(host, "Invitation")).not.toContainText("only on this computer");
    const friend = await visitor(invitation, PHONE);
    await say(friend, "Hello");
    await expect(chat(host)).toContainText("Hello");
    await play([host, friend], "1212121");
    await expect(status(host)).toContainText("You win");
    await expectLinksUnder(host, nginx.url);

    await button(host, "Rematch").click();
    await button(friend, "Accept").tap();
    await expect(status(friend)).toHaveText("Your turn");
    expect(friend.url()).toMatch(new RegExp(`^${nginx.url}four/`));
  });

  test("the server reached directly moves under the path, and invites by the public address", async ({
    page,
    server,
    nginx,
    watchdog,
  }) => {
    watchdog.port = new URL(server.url).port;
    await page.goto("/four");
    await expect(page).toHaveURL("/arcade/four");
    expect(await createRoom(page)).toMatch(new RegExp(`^${nginx.url}four/`));
    await page.goto("/four/analysis?moves=44");
    const position = page.getByLabel("Link to this position");
    await expect(position).toHaveValue(`${nginx.url}four/analysis?moves=44`);
  });
});

test.describe("installed under a path", () => {
  test.use({ serviceWorkers: "allow", publicHost: "127.0.0.1" });

  test("it works with no server, and spares other arcades' files", async ({
    page,
    server,
    nginx,
    watchdog,
  }) => {
    const releases = (root) => ["1", "2", "3"].map((n) => `${root}plummet-${n.repeat(16)}`);
    const others = [...releases(""), ...releases("arcade/plummet-2/")];
    // A blank page, so that nothing installs before these are in place.
    const blank = { contentType: "text/html", body: '<link rel="icon" href="icon-192.png">' };
    await page.route("**/blank", (route) => route.fulfill(blank));
    await page.goto(`${nginx.url}blank`);
    await page.evaluate(
      async (names) => {
        for (const name of names) await caches.open(name);
      },
      [...others, ...releases("arcade/")],
    );

    await page.goto(`${nginx.url}leaderboards`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await page.evaluate(() => caches.keys())).toEqual([
      ...others,
      releases("arcade/")[2],
      expect.stringMatching(/^arcade\/plummet-/),
    ]);
    const devtools = await page.context().newCDPSession(page);
    const { manifest } = await devtools.send("Page.getAppManifest");
    expect([manifest.startUrl, manifest.scope]).toEqual([nginx.url, nginx.url]);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    watchdog.excuse(OUTAGE);
    watchdog.excuse(/502/);
    await devtools.send("Network.clearBrowserCache");
    await server.kill();
    await startGame(page, `${nginx.url}blocks`);
    await nginx.kill();
    await page.goto(`${nginx.url}four/computer`);
    await expect(button(page, "Hints")).toBeVisible();
    await press(page, "Digit4");
    await expect(tokens(page)).toHaveCount(2);
  });
});

async function restartWithAddress(server) {
  await server.kill("SIGTERM");
  const address = server.url.replace("127.0.0.1", "arcade.test");
  server.flags = ["--public-url", address];
  await server.start();
  return address;
}

test("an invitation that nobody else could open says so, until the arcade has an address", async ({
  page,
  server,
  watchdog,
}) => {
  await page.goto("/four");
  const path = new URL(await createRoom(page)).pathname;
  await expect(panel(page, "Invitation")).toContainText("plummet --lan");

  watchdog.excuse(OUTAGE);
  const address = await restartWithAddress(server);
  await expect(page.getByLabel("Link to this room")).toHaveValue(address + path);
  await expect(panel(page, "Invitation")).not.toContainText("plummet --lan");
});

test("an invitation takes up an address that came before its page could connect", async ({
  page,
  server,
  watchdog,
}) => {
  await page.goto("/four");
  const path = new URL(await createRoom(page)).pathname;
  const line = await controlSocket(page);
  await line.cut();
  await page.reload();
  await expect(panel(page, "Invitation")).toContainText("plummet --lan");

  watchdog.excuse(OUTAGE);
  const address = await restartWithAddress(server);
  line.restore();
  await expect(page.getByLabel("Link to this room")).toHaveValue(address + path);
});

test("a game and a place in the queue outlast a restart", async ({ visitor, server, watchdog }) => {
  const host = await visitor("/four");
  const pair = [host, await visitor(await createRoom(host))];
  await play(pair, "1212");
  await expect(tokens(host)).toHaveCount(4);
  await expect(status(host)).toHaveText("Your turn");
  const [early, late] = [await visitor("/four"), await visitor("/four")];
  await button(early, "Quick play").click();
  await expect(late.getByRole("button", { name: "1 waiting" })).toBeVisible();

  watchdog.excuse(OUTAGE);
  watchdog.excuse(/503/);
  await server.kill("SIGTERM");
  await expectAll(pair, status, "The arcade is restarting…");
  await expect(early.getByRole("dialog")).toContainText("The arcade is restarting…");
  await expect(late.locator(".connection-notice")).toHaveText("The arcade is restarting…");
  await expect(late.locator(".connection-notice")).toBeInViewport();
  await server.start();

  await play(pair, "121");
  await expect(status(host)).toContainText("You win");
  await expect(early.getByRole("dialog")).toContainText("Looking for an opponent");
  await late.getByRole("button", { name: "1 waiting" }).click();
  await expectAll([early, late], (page) => page.locator(".seats"), "1500");
});

test("a move that cannot be stored is handed back with the reason", async ({
  visitor,
  watchdog,
}) => {
  const host = await visitor("about:blank");
  const line = await controlSocket(host);
  await host.goto("/four");
  const friend = await visitor(await createRoom(host));
  const json = { code: "storage_unavailable", detail: "The disk is full." };
  line.intercept = ({ type, column }, answer) => {
    const isRefused = type === "move" && column === 4;
    if (isRefused) answer({ type: "error", problem: json });
    return isRefused;
  };
  await host.route("**/moves", (route) => route.fulfill({ status: 503, json }), { times: 1 });
  watchdog.excuse(/503/);
  await play([host], "4");
  await expect(status(host)).toHaveText(
    "Your turn The arcade cannot save just now. Try again, or tell the host.",
  );
  await expect(tokens(host)).toHaveCount(0);
  await play([host, friend], "35");
  await expect(tokens(host)).toHaveCount(2);
  await expect(status(host)).toHaveText("Your turn");
});

test("the lobby's lists follow its changes", async ({ visitor }) => {
  const fan = await visitor("/four");
  const rows = (list) => panel(fan, list).getByRole("link");
  const [first, second] = [await visitor("/four"), await visitor("/four")];
  await expect(rows("Online")).toHaveCount(3);
  const older = await createRoom(first, "10+0");
  await createRoom(second, "3+2");
  await expect(rows("Waiting rooms")).toHaveText([/3\+2/, /10\+0/]);

  const friend = await visitor(older);
  await expect(rows("Waiting rooms")).toHaveText([/3\+2/]);
  await expect(rows("Games in progress")).toHaveText([/10\+0/]);
  await expect(rows("Online")).toHaveCount(4);
  await button(friend, "Abort").click();
  await friend.close();
  await expect(rows("Games in progress")).toHaveCount(0);
  await expect(rows("Online")).toHaveCount(3);
});
