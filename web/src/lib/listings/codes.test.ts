import { expect, test, vi } from "vitest";
import { call } from "#lib/api/api";
import { findGame } from "./codes";

vi.mock("#lib/api/api", async (original) => ({ ...(await original()), call: vi.fn() }));

test.each([
  [" Room 123-456. ", "123456"],
  ["１２３ ４５６\u200b", "123456"],
  ["http://192.168.1.5:3000/four/123456?watch", "123456"],
  ["Join me (arcade.example/VERSUS/abcdefghijk2)!", "abcdefghijk2"],
])("%s is the room %s", async (pasted, number) => {
  await findGame(pasted);
  expect(call.mock.lastCall[1].path).toEqual({ number });
});

test.each(["", "12345", "1234567", "http://192.168.1.5:3000/"])("%j is no room", async (pasted) => {
  await expect(findGame(pasted)).rejects.toMatchObject({ code: "not_found" });
});
