import { signal } from "@preact/signals";
import { h, render } from "preact";
import { expect, test } from "vitest";
import { NO_METER } from "./adapter";
import { bestColumns } from "./BoardGrid";
import { botNames } from "./choices";
import { seatStateOf } from "./contestant";
import { Seat } from "./Seat";

/** Each of two seats' notice, whether it has the crown, and its rounds, after a round that seat 0 won. */
function seatsWith(score, firstTo, notice) {
  const round = {
    wins: [1, 0],
    out: [false, true],
    decided: true,
    winner: 0,
    places: [1, 2],
    knocked_out_by: [],
  };
  const boardView = { progress: signal({ meter: NO_METER, pieces: 0, seconds: 0 }), render() {} };
  const view = {
    score: signal({ ...round, ...score }),
    mainSeat: signal(0),
    boardViews: [boardView, boardView],
    adapter: { meterRows: 20 },
  };
  const contestants = [{ name: "Ada", notice }, { name: "Bo" }];
  return [0, 1].map((seat) => {
    const page = document.createElement("div");
    render(h(Seat, { view, seat, contestants, firstTo }), page);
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

test("a team wins together, and the others have places and know who knocked them out", () => {
  const contestants = ["Ada", "Bo", "Cy", "Di"].map((name, seat) => ({ name, team: seat % 2 }));
  const score = {
    out: [true, true, false, true],
    places: [4, 2, 1, 3],
    knocked_out_by: [1, 2, null, 2],
    ...{ decided: true, winner: 0, last: false, leader: null },
  };
  expect([0, 1, 2].map((seat) => seatStateOf(score, contestants, seat))).toMatchObject([
    { notice: "Round winner", isOut: false },
    { notice: "2nd", knockedOutBy: "Cy", knockOuts: 1 },
    { notice: "Round winner", knockOuts: 2 },
  ]);
});

test("boards are laid out in the rows that make them largest", () => {
  expect([
    bestColumns(31, 382, 130),
    bestColumns(32, 1240, 620),
    bestColumns(3, 1240, 620),
  ]).toEqual([16, 11, 3]);
});
