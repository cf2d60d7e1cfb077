import { expect, test } from "vitest";
import { applyChange } from "./changes";

const EMPTY = { waiting: [], playing: [], waiting_matches: [], playing_matches: [], online: [] };
const [older, newer] = [
  { id: "older", created_at: 1 },
  { id: "newer", created_at: 2 },
];

test("a game that has started moves to the other list", () => {
  const lobby = { ...EMPTY, waiting: [newer, older] };
  const change = { gone: ["older"], added: { ...EMPTY, playing: [older] } };
  expect(applyChange(lobby, change)).toEqual({ ...EMPTY, waiting: [newer], playing: [older] });
  expect(lobby.waiting).toEqual([newer, older]);
});

test("a room that has changed keeps its place among the newest first", () => {
  const changed = { ...newer, seats: 3 };
  const change = { gone: ["newer"], added: { ...EMPTY, waiting_matches: [changed] } };
  const { waiting_matches } = applyChange({ ...EMPTY, waiting_matches: [newer, older] }, change);
  expect(waiting_matches).toEqual([changed, older]);
});

test("players are listed by id, and counts are replaced", () => {
  const lobby = { ...EMPTY, online: [{ id: "b" }, { id: "c" }], online_count: 40 };
  const change = { gone: ["c"], added: { ...EMPTY, online: [{ id: "a" }], online_count: 39 } };
  expect(applyChange(lobby, change)).toMatchObject({
    online: [{ id: "a" }, { id: "b" }],
    online_count: 39,
  });
});
