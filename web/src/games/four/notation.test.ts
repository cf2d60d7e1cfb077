import { expect, test } from "vitest";
import { readPosition } from "./notation";

test("moves are read as people write and paste them", () => {
  for (const text of [
    "4453",
    " 4 4 5 3\n",
    "4,4,5,3.",
    "4-4-5-3",
    "4.4.5.3",
    "44.53",
    "4/4/5/3",
    "[4, 4, 5, 3]",
    "“４４５３”\u200b",
    "1. 4 4 2. 5 3",
    "1.4 4 2.5 3",
    "1.44 2.53",
    "1) 4, 4 2) 5, 3",
    "1: 4-4; 2: 5-3",
    "1.4 2.4 3.5 4.3",
    "1. 4 4 2. 5 3 1-0",
    "1. 4 4 2. 5 3 ½–½",
    "1.4 4 2.5 3 3.",
    "http://192.168.1.5:3000/four/analysis?moves=4453",
    "192.168.1.5:3000/four/review?moves=4453#top",
    "Look (arcade.example/four/analysis?x=1&moves=4453).",
    "connect4.gamesolver.org/?pos=4453",
    "file:///home/ada/four.html#analysis?moves=4453",
    "localhost:3000/four/analysis?moves=1.4+4%202.5+3",
    "moves=4453",
  ]) {
    expect.soft(readPosition(text), text).toEqual({ moves: "4453" });
  }
  expect(readPosition("1.4.4")).toEqual({ moves: "144" });
  expect(readPosition("1. 4")).toEqual({ moves: "4" });
  expect(readPosition("arcade.example/four/analysis")).toEqual({ moves: "" });
});

test("numbering that does not add up is refused by name", () => {
  for (const [text, moves, fault] of [
    ["4 4 2.5 3", "", "must begin with “1.”"],
    ["2.5 3 3.4 4", "", "“2.” is where “1.” should be"],
    ["1.4 4 3.5 3", "44", "“3.” is where “2.” should be"],
    ["1.4 42.5 3", "4", "“42.” is where “2.” should be"],
    ["1.4 4 5 3", "44", "“1.” should have two moves"],
    ["1.4 4 2.5 3.3 3", "445", "“2.” should have two moves"],
  ]) {
    expect.soft(readPosition(text), text).toEqual({ moves, fault: expect.stringContaining(fault) });
  }
});

test("a link with no moves is never read as moves", () => {
  for (const link of [
    "http://127.0.0.1:3000/four/123456",
    "4.5.4.5:3000/four/abcdefghijkm",
    "1.2.3.4:3000",
    "localhost:3000",
    "77games.org",
  ]) {
    expect.soft(readPosition(link)).toEqual({ moves: "", link });
  }
});
