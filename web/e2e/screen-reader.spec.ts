import { expect, STILL, test } from "./support/fixtures";
import { column, createRoom, say, setName, status } from "./support/four";
import { controlSocket } from "./support/line";
import { Listener } from "./support/listener";
import { button, press } from "./support/play";

test.use(STILL);

/** The lesson's step after a first move. */
const GOAL = "Line up four: across, up or slanting. Block your opponent's three";

/** Bob, who can see, opens a room, and the listener follows his link. */
async function joinBob(page, visitor, ...options) {
  const bob = await visitor("/four", STILL);
  await setName(bob, "Bob");
  const link = await createRoom(bob, ...options);
  const listener = await Listener.at(page, link);
  await listener.waitsFor(/^You are Yellow, against Bob/);
  await listener.hears("Bob to move");
  return { bob, link, listener };
}

test("an online game is played to its end by ear", async ({ page, visitor }) => {
  const { bob, listener } = await joinBob(page, visitor);

  async function bobPlays(number, row) {
    await column(bob, number).click();
    await listener.hears(`Pink played column ${number}, row ${row}.`, "Your turn");
  }
  async function answer(number, row) {
    await press(page, `Digit${number}`);
    await listener.hears(`Yellow played column ${number}, row ${row}.`, "Bob to move");
  }

  await test.step("a move out of turn, and a full column", async () => {
    await press(page, "Digit4");
    await listener.hears("You cannot move now.");
    for (const row of [1, 3, 5]) {
      await bobPlays(1, row);
      await answer(1, row + 1);
      if (row === 1) await listener.hears(GOAL);
    }
    await bobPlays(7, 1);
    await expect(await listener.tabsTo("Column 1")).toHaveAccessibleName(
      "Column 1: full; from the bottom Pink, Yellow, Pink, Yellow, Pink, Yellow",
    );
    await press(page, "Enter");
    await listener.hears("Column 1 is full.");
    await answer(2, 1);
  });

  await test.step("chat, and offers of a draw both ways", async () => {
    await say(bob, "Hello");
    await listener.hears("Bob Hello");
    await button(bob, "Offer draw").click();
    await listener.hears("Your opponent offers a draw");
    await listener.presses("Decline");
    await listener.presses("Offer draw");
    await listener.hears("You offered a draw");
    await button(bob, "Decline").click();
    await listener.hears("Your opponent declined");
  });

  await test.step("a move that is made while a dialog is open", async () => {
    await listener.presses("Settings");
    await bobPlays(7, 2);
    await press(page, "Escape");
  });

  await test.step("the win, and the board afterwards", async () => {
    await answer(3, 1);
    await bobPlays(7, 3);
    await answer(4, 1);
    await bobPlays(4, 2);
    await listener.presses("Column 5");
    const line = [2, 3, 4, 5].map((number) => `column ${number}, row 1`).join("; ");
    await listener.hears(`Yellow played column 5, row 1. The line is ${line}.`);
    await listener.hears("You win", "Four in a row");
    expect(await listener.next()).toMatch(/^Achievement: Take a seat/);
    const winners = Array(4).fill("Yellow, winning");
    expect(await listener.readsRow("Row 1")).toEqual(["Pink", ...winners, "empty", "Pink"]);
    await press(page, "left");
    await listener.hears("Back to move 13. Pink played column 4, row 2.");
  });

  await test.step("a rematch", async () => {
    await button(bob, "Rematch").click();
    await listener.hears("Bob offers a rematch");
    await listener.presses("Accept");
    await listener.waitsFor(/^You are Pink, against Bob/);
    await listener.hears("Your turn");
  });
});

test("low time is heard, and so is an opponent who leaves", async ({ page, visitor }) => {
  // The server's clock cannot be wound on, so the test sends what it would after a minute.
  let permitClaim = () => {};
  const line = await controlSocket(page);
  line.overhear = ({ type, game }, send) => {
    if (type !== "four_game") return;
    game.actions.second.push("claim_win");
    permitClaim = () => send({ type, game, events: [] });
  };
  await page.clock.install();
  const { bob, link, listener } = await joinBob(page, visitor, "3+2");
  await column(bob, 4).click();
  await listener.waitsFor(/^Your turn/);
  await press(page, "Digit4");
  await listener.waitsFor(/^Bob to move/);
  await listener.hears(GOAL);

  await bob.goto("/");
  await listener.hears("Bob has left the room.");
  await page.clock.fastForward(61_000);
  permitClaim();
  await listener.hears("You can claim the win.");
  await bob.goto(link);
  await listener.hears("Bob is back.");

  await column(bob, 4).click();
  await listener.waitsFor(/^Your turn/);
  await page.clock.fastForward(151_000);
  expect(await listener.next()).toMatch(/^[123]\d seconds left/);
  await page.clock.fastForward(20_000);
  expect(await listener.next()).toMatch(/^\d+ seconds? left/);
  await button(bob, "Forfeit").click();
  await button(bob, "Yes, forfeit").click();
  await listener.hears("You win", "Bob forfeited");
});

test("the computer is played to the end by ear", async ({ page }) => {
  const listener = await Listener.at(page, "/four/computer");
  await listener.hears("You are Pink, against the computer.", "Your turn");
  await press(page, "Digit4");
  await listener.waitsFor(/^Your turn/);
  await listener.presses("Undo");
  await listener.hears("The board is empty.");

  // The listener keeps the board in their head, from the moves that they hear.
  const columns = Array.from({ length: 7 }, () => []);
  let news = "Your turn";
  while (!/^(You win|The computer wins|A draw)$/.test(news)) {
    const [, colour, number, row] = /^(\w+) played column (\d), row (\d)/.exec(news) ?? [];
    if (colour) expect(columns[number - 1].push(colour)).toBe(Number(row));
    if (news === "Your turn") {
      await press(page, `Digit${columns.findIndex((tokens) => tokens.length < 6) + 1}`);
    }
    news = await listener.next();
  }

  await expect(status(page)).toHaveText(news);
  for (let row = 1; row <= 6; row++) {
    const cells = await listener.readsRow(`Row ${row}`);
    expect(cells.map((cell) => cell.replace(", winning", ""))).toEqual(
      columns.map((tokens) => tokens[row - 1] ?? "empty"),
    );
  }
  await listener.presses("Play again");
  await listener.hears("The board is empty.", "Your turn");
});
