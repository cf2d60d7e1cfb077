import { readFileSync } from "node:fs";
import { expectAccessible } from "./support/accessibility";
import { expect, STILL, STILL_PHONE, test } from "./support/fixtures";
import { OUTAGE, play, status, use } from "./support/four";
import { button, panel, press, scrolls, watchFor } from "./support/play";
import { openRanked, topOut } from "./support/runs";
import {
  api,
  entrant,
  link,
  nextStep,
  organise,
  PROJECTOR,
  standings,
  wanderOff,
} from "./support/tournaments";
import { status as matchStatus, playBadly } from "./support/versus";

const podium = (page) => page.getByRole("list", { name: "Podium" }).getByRole("listitem");
const roundWinner = (page) => watchFor(page, ".board-seat .seat-notice", "Round winner");

/**
 * Holds back the timer by which a finished game returns to its tournament. The function returned
 * lets it go off while the next game is loading, as on a slow phone, and expects it to do nothing.
 */
async function delayReturnToTournament(page) {
  await page.evaluate(() => {
    const set = setTimeout;
    window.held = [];
    window.setTimeout = (call, millis) => (millis === 4_000 ? -held.push(call) : set(call, millis));
  });
  const requests = [];
  await page.route("**/api/v1/rooms/*", (route) => requests.push(route), { times: 1 });
  return async () => {
    await expect.poll(() => requests.length).toBe(1);
    await page.waitForFunction(() => held.length > 0);
    const next = page.url();
    await page.evaluate(() => held[0]());
    expect(page.url()).toBe(next);
    await requests[0].continue();
  };
}

test("an arena takes phones to their games and back, and ends on a podium", async ({ visitor }) => {
  const teacher = await visitor("/", { ...PROJECTOR, reducedMotion: "reduce" });
  const address = await organise(teacher, "Friday cup");
  const ada = await entrant(visitor, address, "Ada", STILL_PHONE);
  const bo = await visitor("/", STILL_PHONE);
  await expect(bo.getByRole("link", { name: "Friday cup Enter" })).toBeVisible();
  await use(bo.getByRole("link", { name: "Friday cup Enter" }));
  await button(bo, "Enter").dblclick();
  await expect(nextStep(bo)).toContainText("You are in.");
  await bo.request.patch("/api/v1/session", { data: { name: "=1+1" } });
  await expect(panel(teacher, "Entered")).toHaveText("Ada=1+1");
  await expectAccessible(teacher, ada);
  await wanderOff(ada);
  await use(link(bo, "Projector"));
  const notice = ada.getByRole("complementary", { name: "Your tournament" });
  await expect(notice).toContainText("You are in Friday cup");

  await button(teacher, "Start now").click();
  await expect(status(ada)).toContainText("Your turn");
  await play([ada, bo], "1212");
  await expect(teacher.locator(".live-boards .token")).toHaveCount(4);
  await play([ada, bo], "121");
  await expect(standings(teacher).first()).toHaveText("1 Ada W 2");
  await expect(link(bo, "Back to the tournament").last()).toBeVisible();

  // They meet again, since there is nobody else, and the other moves first.
  await expect(status(bo)).toContainText("Your turn");
  const expectNextGame = await delayReturnToTournament(bo);
  await play([bo, ada], "12121232");
  // A third game follows by itself, and would fetch back anyone who had left before it began.
  await expectNextGame();
  await expect(status(bo).getByRole("timer")).toBeVisible();
  await use(link(bo, "Back to the tournament").last());
  await teacher.goBack();
  await button(teacher, "End early").click();
  await button(teacher.getByRole("dialog"), "End early").click();
  await expect(podium(bo).first()).toContainText("Ada");
  await expect(nextStep(bo)).toContainText("You came 2nd of 2.");
  await expectAccessible(bo);

  const download = teacher.waitForEvent("download");
  await link(teacher, "Download CSV").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("2,'=1+1,0,0,0,2");

  await button(teacher, "Run it again").click();
  await expect(nextStep(bo)).toContainText("You are in.");
  await use(panel(bo, "Entered").getByRole("button", { name: "Ada" }));
  await use(link(bo, "Profile"));
  await expect(panel(bo, "Tournaments")).toContainText("1st of 2");
});

test("a knockout of Block Fall keeps a finished round through a crash", async ({
  visitor,
  server,
  watchdog,
}) => {
  test.slow();
  watchdog.excuse(OUTAGE);
  const teacher = await visitor("/", { ...PROJECTOR, reducedMotion: "reduce" });
  const address = await organise(teacher, "Blocks cup", ["Block Fall", "Knockout"], {
    "Break between rounds": 5,
  });
  const phones = [];
  for (const name of ["Ada", "Bo", "Cy"])
    phones.push(await entrant(visitor, address, name, STILL_PHONE));
  const [ada, bo, cy] = phones;
  await button(teacher, "Start now").click();
  await expect(nextStep(ada)).toContainText("You have no opponent this round");
  for (const page of [bo, cy]) await expect(matchStatus(page)).toHaveText("Move, or you lose");
  for (const page of [ada, teacher])
    await expect(page.locator(".live-boards .well")).toHaveCount(2);
  await press(bo, "KeyC");
  await expect(matchStatus(bo)).toHaveText("Round 1");
  await playBadly(cy, await roundWinner(cy));
  await expect(matchStatus(cy)).toHaveText("Round 2");

  await server.kill();
  const keptWinner = await roundWinner(cy);
  await server.start();
  await expect(keptWinner).toBeVisible();
  await expect(matchStatus(cy)).toHaveText("Round 2");
  await expect(cy.getByRole("img", { name: "1 of 2 rounds won" })).toHaveCount(1);
  await playBadly(cy, await watchFor(cy, 'section[aria-label="Result"]'));
  await expect(nextStep(cy)).toContainText("You are out.");

  await expect(matchStatus(ada)).toHaveText("Move, or you lose");
  await use(button(ada, "Forfeit"));
  await use(button(ada, "Yes, forfeit"));
  await expect(podium(teacher)).toHaveText(["Bo1st", "Ada2nd", "Cy3rd"]);
  await expectAccessible(teacher, cy);
  await use(panel(cy, "Bracket").getByRole("button", { name: "Cy" }));
  await use(link(cy, "Result and replay"));
  await use(link(cy, "Replay"));
  await expect(cy.locator(".well")).toHaveCount(2);
});

test("a contest deals everyone the same pieces, and a reload costs no try", async ({ visitor }) => {
  test.slow();
  const teacher = await visitor("/", { ...PROJECTOR, reducedMotion: "reduce" });
  const address = await organise(teacher, "Race", ["Block Fall", "Contest", "Ultra"], { Tries: 2 });
  const phones = [];
  for (const name of ["Ada", "Bo"]) phones.push(await entrant(visitor, address, name, STILL_PHONE));
  const [ada, bo] = phones;
  const rules = await watchFor(ada, 'section[aria-label="Get ready"]', "The best of your 2 tries");
  await button(teacher, "Start now").click();
  await expect(rules).toBeVisible();
  const nextPieces = (page) => page.getByRole("figure", { name: "Next" }).ariaSnapshot();
  for (const page of phones) await expect(button(page, "Pause")).toBeEnabled();
  await expect(async () => expect(await nextPieces(ada)).toBe(await nextPieces(bo))).toPass();

  await expect(async () => {
    await press(bo, "drop");
    await expect(standings(teacher).first()).toHaveText(/1 Bo +[1-9]/, { timeout: 2_500 });
  }).toPass();
  await bo.reload();
  await expect(panel(bo, "Paused")).toBeVisible();
  await expect(bo.getByText("Try 1 of 2")).toBeVisible();
  await expect(bo.locator(".main-figure dd")).not.toHaveText("0");

  await use(button(bo, "End this try"));
  await use(button(bo, "Next try (1 left)"));
  await expect(bo.getByText("Try 2 of 2")).toBeVisible();
  await use(button(bo, "Pause"));
  await use(button(bo, "End this try"));
  await expect(bo.getByText("No tries left")).toBeVisible();

  await topOut(ada);
  await expect(panel(ada, "Result")).toContainText("1st of 2");
  await use(button(ada, "Next try (1 left)"));
  await expect(ada.getByText("Try 2 of 2")).toBeVisible();
  await use(button(ada, "Pause"));
  await use(button(ada, "End this try"));
  for (const page of [teacher, bo]) await expect(podium(page).first()).toContainText("Ada");
  await use(panel(bo, "Standings").getByRole("button", { name: "Ada" }));
  await use(link(bo, "Watch their best try"));
  await expect(button(bo, "Close the replay")).toBeVisible();
});

test("the projector shows a whole class at once, before, during and after", async ({
  visitor,
  server,
}) => {
  const teacher = await visitor("/", PROJECTOR);
  const path = `tournaments/${(await organise(teacher, "Year 9 championship", ["Swiss"])).slice(-5)}`;
  const tokens = {};
  const NAMES =
    "Ada,Bo,Cy,Dmitri,Eleanor Rigby,Farah,Gus,Hana,Iñigo Montoya,Jun,Kwame,Lucía,Mohammed Al-Rashid,Nia".split(
      ",",
    );
  for (const name of [...NAMES, ...NAMES.map((name) => `${name} II`)]) {
    const { id, token } = await api(server, undefined, "guests", { name });
    tokens[id] = token;
    await api(server, token, `${path}/join`, {});
  }
  async function expectAllInView(names) {
    await expect(names).toHaveCount(28);
    for (const name of await names.all()) await expect(name).toBeInViewport({ ratio: 1 });
    expect(await scrolls(teacher)).toBe(false);
  }
  await expectAllInView(panel(teacher, "Entered").getByRole("button"));

  await button(teacher, "Start now").click();
  await expect(teacher.locator(".live-boards > li")).toHaveCount(4);
  const { pairings } = await api(server, undefined, path);
  for (const [board, { game, players }] of pairings.entries()) {
    const moves = board < 4 ? "445362" : "1212121";
    for (const [ply, column] of [...moves].entries()) {
      await api(server, tokens[players[ply % 2]], `four/games/${game}/moves`, {
        ply,
        column: Number(column),
      });
    }
  }
  await expect(teacher.getByText("4 games in play")).toBeVisible();
  await expect(teacher.locator(".live-boards .token")).toHaveCount(24);
  await expectAllInView(standings(teacher));

  const page = await teacher.context().newPage();
  await page.goto(`/${path}`);
  await panel(page, "Games").getByRole("button", { name: "In play" }).last().click();
  await button(page, "Ada won").click();
  await expect(teacher.getByText("3 games in play")).toBeVisible();
  await button(page, "End early").click();
  await button(page.getByRole("dialog"), "End early").click();
  await expect(podium(teacher).first()).toContainText("Ada");
  await expectAllInView(standings(teacher));
});

test("the lobby shows a game's live board, and leaderboards change by themselves", async ({
  visitor,
  server,
  page,
}) => {
  const lobby = await visitor("/four", STILL_PHONE);
  const ranks = await visitor("/leaderboards?game=four", STILL);
  await expect(panel(ranks, "Standings")).toContainText("Nobody has played a rated game yet.");
  const players = [
    await api(server, undefined, "guests", { name: "Ada" }),
    await api(server, undefined, "guests", { name: "Bo" }),
  ];
  await api(server, players[0].token, "four/queue", {});
  const path = `four/games/${(await api(server, players[1].token, "four/queue", {})).game}`;
  if ((await api(server, undefined, path)).players.first.id !== players[0].id) players.reverse();
  for (const [ply, column] of [1, 2, 1, 2, 1, 2, 1].entries()) {
    await expect(panel(lobby, "Games in progress").locator(".token")).toHaveCount(ply);
    await api(server, players[ply % 2].token, `${path}/moves`, { ply, column });
  }
  await expect(panel(ranks, "Standings").getByRole("listitem").first()).toContainText(
    players[0].name,
  );

  await ranks.getByRole("radio", { name: "Block Fall" }).check();
  await expect(panel(ranks, "Standings")).toContainText("Nobody has a run here yet.");
  await openRanked(page, "/blocks");
  await button(page, "Play").click();
  await expect(panel(ranks, "Standings")).toContainText(await topOut(page));
});
