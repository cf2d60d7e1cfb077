import * as v from "valibot";
import { afterEach, expect, test, vi } from "vitest";
import { flag, removeStored, type Scope, stored, THIS_PAGE, whole } from "./stored";

const KEY = "plummet.sample";
const open = (scope?: Scope) =>
  stored("sample", { isOn: flag(true), volume: v.fallback(whole(0, 100), 50) }, scope);

afterEach(() => {
  vi.unstubAllGlobals();
  removeStored("sample");
});

test("damage costs only the field that is damaged", () => {
  localStorage.setItem(KEY, '{"version":1,"isOn":false,"volume":101}');
  expect(open().value).toEqual({ isOn: false, volume: 50 });
});

test.each(["{", "null", "[1]", "7"])("%s reads as the defaults", (text) => {
  localStorage.setItem(KEY, text);
  expect(open().value).toEqual({ isOn: true, volume: 50 });
});

test("a change is stored with a version, and keeps what a newer release wrote", () => {
  const writers = { [THIS_PAGE]: 1 };
  expect(open().update({ volume: 7 })).toBe(true);
  expect(JSON.parse(localStorage.getItem(KEY))).toEqual({ version: 1, volume: 7, writers });
  localStorage.setItem(KEY, '{"version":2,"theme":"day"}');
  open().field("isOn").onChange(false);
  expect(JSON.parse(localStorage.getItem(KEY))).toEqual({
    version: 2,
    theme: "day",
    isOn: false,
    writers,
  });
});

test("another tab's change is taken up", () => {
  const settings = open();
  localStorage.setItem(KEY, '{"volume":9}');
  dispatchEvent(new StorageEvent("storage", { key: KEY }));
  expect(settings.value.volume).toBe(9);
});

test("a tab's own values are kept apart", () => {
  open("tab").update({ volume: 1 });
  expect([open("tab").value.volume, open().value.volume]).toEqual([1, 50]);
});

test("without storage, a change lasts for the page and says so", () => {
  vi.stubGlobal("localStorage", undefined);
  const settings = open();
  expect(settings.update({ volume: 3 })).toBe(false);
  expect(settings.value.volume).toBe(3);
});
