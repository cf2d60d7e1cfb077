import { expect, test, vi } from "vitest";
import { Hinter, loadComputer } from "./hinter";

vi.mock("#lib/bot/remote", () => ({ computer: {} }));

test("quick play builds up no queue, and a late hint is never shown", async () => {
  const answers = [];
  const hinter = new Hinter(loadComputer, () => new Promise((answer) => answers.push(answer)));
  const shown = [];
  hinter.hint.subscribe((hint) => hint && shown.push(hint));
  hinter.follow("first");
  await expect.poll(() => answers.length).toBe(1);
  hinter.follow("second");
  hinter.follow("third");
  answers[0]("for the first");
  await expect.poll(() => answers.length).toBe(2);
  answers[1]("for the third");
  await expect.poll(() => shown).toEqual(["for the third"]);
  expect(answers).toHaveLength(2);
});
