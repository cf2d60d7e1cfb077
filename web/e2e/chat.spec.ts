// What is typed goes to the chat, once, whatever happens around it.

import { expect, PHONE, test } from "./support/fixtures";
import { chat, createRoom, OUTAGE, play, say, setName, status, tokens } from "./support/four";
import { button, figure, panel, press } from "./support/play";
import { board, status as matchStatus, openRoom, playBadly } from "./support/versus";

const box = (page) => page.getByLabel("Message").filter({ visible: true }).last();
const lines = (page) => chat(page).locator("p:has(bdi) > bdi:last-child");

test("a line that is begun before a match is finished after its rematch", async ({ visitor }) => {
  const host = await visitor("/blocks/versus");
  await openRoom(host);
  const talker = await visitor(host.url());
  await box(talker).click();
  await talker.keyboard.type("hi ");
  await button(host, "Start").click();
  await expect(talker.getByRole("dialog", { name: "Your match is on" })).toBeVisible();
  await talker.keyboard.type("can ");
  await press(talker, "Escape");
  await expect(figure(board(host, 0), "PPS")).toBeVisible();
  await button(talker, "Open chat").click();
  await talker.keyboard.type("we play ");

  await playBadly(host, board(host, 1).getByText("Winner"));
  await talker.keyboard.type("next ");
  await expect(panel(host, "Result")).toBeVisible();
  const first = talker.url();
  await talker.request.post(`/api/v1/versus/matches/${first.split("/").at(-1)}/actions`, {
    data: { action: "offer_rematch" },
  });
  await button(host, "Accept").click();
  await expect(talker).not.toHaveURL(first);
  await expect(matchStatus(talker)).toHaveText("Round 1");
  await talker.keyboard.type("round");
  await press(talker, "Enter");
  await expect(lines(talker)).toHaveText(["hi can we play next round"]);
});

test("in Four in a Row, typing goes on after Send, the end, a rematch and a reload", async ({
  visitor,
}) => {
  const host = await visitor("/four");
  const phone = await visitor(await createRoom(host), {
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await expect(status(host)).toHaveText("Your turn");
  await box(host).fill("hello");
  await button(host, "Send").click();
  await host.keyboard.type("1 more?");
  await expect(box(host)).toHaveValue("1 more?");
  await expect(tokens(host)).toHaveCount(0);

  await play([host, phone], "121212");
  await button(phone, "Open chat").tap();
  await phone.keyboard.type("good ");
  await play([host], "1");
  await expect(status(phone)).toContainText("You lose");
  await phone.keyboard.type("game");
  await expect(box(phone)).toHaveValue("good game");
  await button(phone, "Close").tap();

  await button(host, "Rematch").click();
  await box(host).click();
  await button(phone, "Accept").tap();
  await expect(tokens(host)).toHaveCount(0);
  await host.keyboard.type(" 2");
  await host.reload();
  await expect(box(host)).toHaveValue("1 more? 2");
});

test("lines typed under lag are all sent, in order, and a lost answer posts none twice", async ({
  page,
  watchdog,
}) => {
  watchdog.excuse(OUTAGE);
  await page.goto("/four");
  await expect(panel(page, "Online")).toBeVisible();
  let endLag = () => {};
  const lag = new Promise((resolve) => {
    endLag = resolve;
  });
  const loseAnswer = async (route) => {
    await lag;
    await route.fetch();
    await route.abort("connectionreset");
  };
  await page.route("**/lobby/chat", loseAnswer, { times: 1 });
  await box(page).pressSequentially("one\ntwo\nthr");
  await expect(page.locator(".unsent span")).toHaveText(["one", "two"]);
  endLag();
  await expect(lines(page)).toHaveText(["one", "two"]);
  await expect(page.locator(".unsent")).toHaveCount(0);
  await expect(box(page)).toHaveValue("thr");
});

test("players whose names look alike are told apart, wherever both appear", async ({ visitor }) => {
  const [sam, twin] = [await visitor("/four"), await visitor("/four", PHONE)];
  await setName(sam, "Sam");
  await say(sam, "hello");
  await expect(chat(twin)).toHaveText("Sam hello");
  await setName(twin, "Ѕаm");
  const tagged = [/^(Sam|Ѕаm)\s#\w{4}$/, /^(Sam|Ѕаm)\s#\w{4}$/];
  await expect(panel(sam, "Online").getByRole("link")).toHaveText(tagged);
  await expect(chat(twin)).toHaveText(/^Sam\s#\w{4} hello$/);
  await twin.goto(await createRoom(sam));
  await expect(twin.locator(".seat bdi")).toHaveText(tagged);
  await expect(status(twin)).toHaveText(/^Sam\s#\w{4} to move/);
});
