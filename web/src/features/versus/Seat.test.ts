import { signal } from "@preact/signals";
import { h, render } from "preact";
import { expect, test } from "vitest";
import { NO_METER } from "./adapter";
import { botNames } from "./choices";
import { Seat } from "./Seat";

/** Each of two seats' notice, whether it has the crown, and its rounds, after a round that seat 0 won. */
function seatsWith(score, firstTo, notice) {
  const round = { wins: [1, 0], out: [false, true], decided: true, winner: 0 };
  const view = { score: signal({ ...round, ...score }), adapter: { meterRows: 20 } };
  const boardView = { progress: signal({ meter: NO_METER, pieces: 0, seconds: 0 }), render() {} };
  return [0, 1].map((seat) => {
    const page = document.createElement("div");
    const contestant = { name: "Ada", notice: seat === 0 ? notice : undefined };
    render(h(Seat, { view, seat, boardView, contestant, firstTo }), page);
    const crown = page.querySelector(".seat-notice svg") ? "crown, " : "";
    const rounds = page.querySelector(".round-wins").getAttribute("aria-label");
    return `${crown}${page.querySelector(".seat-notice").textContent}, ${rounds}`;
  });
}

test("a round's winner has no crown yet", () => {
  expect(seatsWith({ last: false, leader: null }, 3)).toEqual([
    "Round winner, 1 of 3 rounds won",
    "Out, 0 of 3 rounds won",
  ]);
});

test("someone who wins a round and then forfeits is not crowned", () => {
  expect(seatsWith({ last: true, leader: 1, out: [true, true] }, 3, "Forfeited")).toEqual([
    "Forfeited, 1 of 3 rounds won",
    "crown, Winner, 0 of 3 rounds won",
  ]);
});

test("a replay that records no result crowns nobody, and claims no length", () => {
  expect(seatsWith({ last: true, leader: null }, undefined)).toEqual([
    "Round winner, 1 round won",
    "Out, 0 rounds won",
  ]);
});

test("bots of one level are told apart", () => {
  expect(botNames([2, 2, 1, 2]).filter((name) => name.startsWith("Casual"))).toEqual([
    "Casual bot",
    "Casual bot 2",
    "Casual bot 3",
  ]);
});
