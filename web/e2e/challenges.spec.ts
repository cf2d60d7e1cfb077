import { spawn } from "node:child_process";
import { expectAccessible } from "./support/accessibility";
import { expect, STILL, STILL_PHONE, test } from "./support/fixtures";
import { play, status, use } from "./support/four";
import { button, panel } from "./support/play";
import { link } from "./support/tournaments";
import { status as matchStatus } from "./support/versus";

const notice = (page) => page.getByRole("complementary", { name: "Challenge" });

async function named(visitor, name, device) {
  const page = await visitor("/four", device);
  await expect(panel(page, "Online")).toBeVisible();
  await page.request.patch("/api/v1/session", { data: { name } });
  return page;
}

async function challenge(page, name, choose = async () => {}) {
  await use(button(page, `Challenge ${name}`).first());
  await choose();
  await use(button(page, "Send the challenge"));
}

test("a challenge reaches any page, and is withdrawn, declined, accepted and muted", async ({
  visitor,
}) => {
  const [ada, bo] = [await named(visitor, "Ada", STILL), await named(visitor, "Bo", STILL_PHONE)];
  await bo.getByLabel("Message").fill("Half a li");
  await challenge(ada, "Bo");
  await expect(notice(bo)).toContainText("challenges you: Four in a Row · 3+2");
  await expect(bo.getByLabel("Message")).toBeFocused();
  await expectAccessible(bo);
  await use(button(ada, "Withdraw"));
  await expect(notice(bo)).toHaveCount(0);
  await expect(bo.getByLabel("Message")).toHaveValue("Half a li");

  await challenge(ada, "Bo");
  await use(link(bo, "All games"));
  await use(button(bo, "Decline"));
  await expect(ada.locator(".toast")).toContainText("declined your challenge");

  await use(link(bo, "Lobby"));
  await challenge(ada, "Bo", () => ada.getByRole("checkbox", { name: "Rated" }).check());
  await use(link(ada, "All games"));
  await button(bo, "Accept").dblclick();
  for (const page of [ada, bo]) await expect(page).toHaveURL(/four\/\w{12}$/);
  await expect(status(ada)).toContainText(/Your turn|to move/);
  const order = (await status(ada).innerText()).includes("Your turn") ? [ada, bo] : [bo, ada];
  await play(order, order[0] === ada ? "1212121" : "12121232");

  await use(link(ada, "New game"));
  await use(panel(ada, "Recent opponents").getByRole("link", { name: "Bo" }));
  await expect(panel(ada, "Your score against them")).toContainText("Four in a Row 1 – 0");
  await use(button(ada, "Challenge"));
  await ada.getByRole("radio", { name: "Block Fall" }).check();
  await use(button(ada, "Send the challenge"));
  await use(button(bo, "Mute Ada"));
  await expect(notice(bo)).toHaveCount(0);

  // From the ladder, this crosses the one that he has muted.
  await bo.goto("/leaderboards?game=four");
  await challenge(bo, "Ada", () =>
    bo.getByRole("dialog").getByRole("radio", { name: "Block Fall" }).check(),
  );
  for (const page of [ada, bo]) await expect(matchStatus(page)).toHaveText("Round 1");
});

test("a bot is listed, labelled and challenged, and one of the arcade's own takes a seat", async ({
  visitor,
  server,
}, info) => {
  const plummet = process.env.PLUMMET_BINARY;
  const flags = ["--name", "Robo", "--identity", info.outputPath("robo.json")];
  const bot = spawn(plummet, ["four", "join", server.url, ...flags, "--", plummet, "four", "bot"]);
  try {
    const ada = await named(visitor, "Ada", STILL_PHONE);
    await expect(panel(ada, "Bots")).toContainText("Robo [bot]");
    await challenge(ada, "Robo [bot]");
    await expect(status(ada)).toContainText("Your turn");
    await play([ada], "4");
    await expect(status(ada)).toContainText("Your turn");
    await use(button(ada, "Forfeit"));
    await use(button(ada, "Yes, forfeit"));
    await use(button(ada, "Rematch"));
    await expect(button(ada, "Offer draw")).toBeVisible();

    const bo = await named(visitor, "Bo", STILL_PHONE);
    await challenge(bo, "Robo [bot]");
    await expect(bo.locator(".toast")).toContainText("is busy with another game");
    await use(button(bo, "Create room"));
    await use(button(bo, "Open the room"));
    await use(button(bo, "Add a bot"));
    await bo.getByRole("radio", { name: "Club" }).check();
    await use(button(bo, "Add"));
    await expect(bo.getByText("Club bot [bot]").first()).toBeVisible();
    await play([bo], "4");
    await expect(bo.locator(".token")).toHaveCount(2);
  } finally {
    bot.kill();
  }
});
