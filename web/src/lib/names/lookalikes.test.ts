import { expect, test } from "vitest";
import { areAlike, skeletonOf } from "./lookalikes";

const compare = (pair: string) => areAlike(...pair.split("/").map(skeletonOf));

test("names that a reader could confuse are alike", () => {
  const pairs = [
    "Sam/sam",
    "Sam/Ѕаm",
    "Sam/S a m.",
    "Sam/Ｓａｍ",
    "Sam/𝐒𝐚𝐦",
    "Sam/Sa\u200dm",
    "Sam/Sarn",
    "Sam/Sɑm",
    "Sam/Sam #k3f9",
    "Zoe/Zoë",
    "Bill/BiII",
    "Bob/B0b",
    "Bob/Βοb",
    "力一/カー",
  ];
  expect(pairs.filter((pair) => !compare(pair))).toEqual([]);
});

test("other names are not", () => {
  const pairs = ["Sam/Pam", "Sam/Sam 2", "Оля/Аня", "Sam/李小龙", "小明/小红", "عمر/علي", "🙂/🙃"];
  expect(pairs.filter(compare)).toEqual([]);
});
