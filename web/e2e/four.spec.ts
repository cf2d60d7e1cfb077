import { expect, PHONE, test } from "./support/fixtures";
import { button } from "./support/play";

const column = (page, number) => page.getByRole("button", { name: `Column ${number}` });
const status = (page) => page.locator(".table-status");

test("two friends play across a reload and a restart", async ({
  page,
  visitor,
  server,
  watchdog,
}) => {
  await page.goto("/four");
  await button(page, "Create room").click();
  const friend = await visitor(await page.getByLabel("Link to this room").inputValue(), PHONE);
  for (let round = 0; round < 3; round++) {
    await column(page, 1).click();
    await column(friend, 2).tap();
  }
  await friend.reload();
  watchdog.excuse(/WebSocket|ERR_CONNECTION/);
  await expect(status(page)).toContainText("Your turn");
  await server.kill();
  await expect(status(page)).toContainText("Reconnecting");
  await page.keyboard.press("Digit1");
  await server.start();
  await expect(status(page)).toContainText("You win");
  await expect(status(friend)).toContainText("wins");
});
