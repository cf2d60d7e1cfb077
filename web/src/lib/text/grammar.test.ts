import { expect, test } from "vitest";
import { count, list, plural, rich } from "./grammar";

test("a sentence takes the form that suits its number", () => {
  const days = (n: number) => plural(n, { one: `${n} day`, other: `${count(n)} days` });
  expect([0, 1, 2, 1200].map(days)).toEqual(["0 days", "1 day", "2 days", "1,200 days"]);
  expect(plural(1, { other: "sheep" })).toBe("sheep");
});

test("names are listed as in a sentence", () => {
  expect(list(["Ada"])).toBe("Ada");
  expect(list(["Ada", "Bo", "Cy"])).toBe("Ada, Bo and Cy");
});

test("elements keep their places in a sentence", () => {
  const [name, key] = [{ type: "bdi" }, { type: "kbd" }];
  expect(rich`Mute ${name} with ${key}.`).toEqual(["Mute ", name, " with ", key, "."]);
});
