import { expect, test } from "../e2e/support/fixtures";
import { millis, percentile } from "./figures";

/** Notes how the page starts its solver, so that others can be started the same way. */
function spyOnWorker() {
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      window.workerUrl = url;
    }
    postMessage(message) {
      if (message.type === "load") window.load = message;
      super.postMessage(message);
    }
  };
}

/** Returns how long each of Perfect's answers took, and whether it lost. */
async function playGame({ seed, opponent, perfectSide }) {
  const startSolver = async () => {
    const worker = new Worker(window.workerUrl);
    worker.postMessage(window.load);
    const choose = (moves, level) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data.answer);
        const terms = [moves, level, BigInt(seed * 100 + moves.length)];
        worker.postMessage({ type: "ask", id: 0, method: "chooseMove", args: terms });
      });
    await choose("", "beginner");
    return { choose, stop: () => worker.terminate() };
  };
  const [perfect, other] = await Promise.all([startSolver(), startSolver()]);
  const columns = Array.from({ length: 7 }, () => []);
  const steps = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ];
  const hasLine = (side) =>
    columns.some((tokens, x) =>
      tokens.some((_, y) =>
        steps.some(([dx, dy]) =>
          [0, 1, 2, 3].every((n) => columns[x + n * dx]?.[y + n * dy] === side),
        ),
      ),
    );
  let random = seed;
  const randomColumn = () => {
    const open = [1, 2, 3, 4, 5, 6, 7].filter((number) => columns[number - 1].length < 6);
    random = (random * 48_271 + 12_345) % 2_147_483_647;
    return open[Math.floor(random / 256) % open.length];
  };
  const times = [];
  let moves = "";
  while (moves.length < 42 && !hasLine(0) && !hasLine(1)) {
    const [side, start] = [moves.length % 2, performance.now()];
    let column = randomColumn();
    if (side === perfectSide) {
      column = await perfect.choose(moves, "perfect");
      times.push(performance.now() - start);
    } else if (opponent !== "random") column = await other.choose(moves, opponent);
    columns[column - 1].push(side);
    moves += column;
  }
  perfect.stop();
  other.stop();
  return { times, lost: hasLine(1 - perfectSide) };
}

test("Four in a Row: how long Perfect takes to answer", async ({ page }) => {
  test.setTimeout(900_000);
  await page.addInitScript(spyOnWorker);
  await page.goto("/four/analysis");
  await expect(page.locator("[data-best=true]")).toBeVisible();
  const games = [];
  for (let seed = 1; seed <= 200; seed++) {
    const opponent = ["random", "random", "strong", "master"][Math.floor(seed / 2) % 4];
    games.push(await page.evaluate(playGame, { seed, opponent, perfectSide: seed % 2 }));
  }
  const times = games.flatMap((game) => game.times);
  const [median, high, most] = [0.5, 0.99, 1].map((share) => millis(percentile(times, share)));
  const losses = games.filter((game) => game.lost).length;
  console.log(`Perfect over ${times.length} answers: median ${median}, 99th percentile ${high}`);
  console.log(`Longest ${most}; ${losses} of ${games.length} games lost`);
});
