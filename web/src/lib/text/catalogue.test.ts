// Fails on text for players that is written anywhere but in the catalogue.
// @vitest-environment node

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSync } from "vite";
import { expect, test } from "vitest";

const SOURCE = dirname(dirname(import.meta.dirname));

/** Attributes whose value is shown or spoken. */
const TEXT_NAMES =
  /^(aria-(label|description|roledescription|valuetext)|alt|title|placeholder|label|hint|heading|text|unit)$/;
/** A capitalised word at the start, or a lower-case word that ends a sentence. */
const PROSE = /^[^\w/]*[A-Z][a-z]+(?![\w-])|^[A-Z][- ][a-z]+|[a-z]{2} [a-z]+[.?!…](\s|$)/;
/** The browser's names for keys and headers, which look like words. */
const BROWSER_NAMES =
  /^(Alt|Backquote|Backslash|Backspace|Comma|Control|Delete|End|Enter|Equal|Escape|Files|Home|Meta|Minus|Period|Quote|Semicolon|Shift|Slash|Space|Tab|Unidentified)$/;

interface Node {
  readonly type: string;
  readonly start: number;
  readonly [field: string]: unknown;
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value;
}

function wordsOf(node: Node): string | undefined {
  if (node.type === "TemplateLiteral") {
    return (node.quasis as { value: { raw: string } }[]).map(({ value }) => value.raw).join("0");
  }
  const isText = node.type === "JSXText" || node.type === "Literal";
  return isText && typeof node.value === "string" ? node.value.trim() : undefined;
}

/** Whether the value of a node's field is shown as it is, given whether the node's own value is. */
function isFieldShown(node: Node, field: string, isShown: boolean): boolean {
  switch (node.type) {
    case "JSXElement":
    case "JSXFragment":
      return field === "children";
    case "JSXAttribute":
      return TEXT_NAMES.test(String((node.name as Node).name));
    case "ConditionalExpression":
      return isShown && field !== "test";
    case "BinaryExpression":
      return isShown && node.operator === "+";
    default:
      return (
        isShown && /^(JSXExpressionContainer|LogicalExpression|TemplateLiteral)$/.test(node.type)
      );
  }
}

function strayTexts(name: string, source: string): string[] {
  const found: string[] = [];
  function visit(node: Node, isShown: boolean): void {
    const words = wordsOf(node) ?? "";
    const isProse = PROSE.test(words) && !BROWSER_NAMES.test(words);
    if (isProse || (isShown && /\p{L}/u.test(words))) {
      found.push(`${name}:${source.slice(0, node.start).split("\n").length} ${words}`);
    }
    for (const [field, value] of Object.entries(node)) {
      for (const child of [value].flat().filter(isNode)) {
        visit(child, isFieldShown(node, field, isShown));
      }
    }
  }
  visit(parseSync(name, source).program, false);
  return found;
}

test.each([
  "<p>hello</p>",
  "<p>{isOn ? name : 'off'}</p>",
  "<p>{count > 0 && count + ' left'}</p>",
  "<a aria-label='close' />",
  "announce('Your turn')",
  "const label = 'Rated'",
  "toast(name + ' has left the room.')",
])("the check notices %s", (source) => {
  expect(strayTexts("a.tsx", source)).toHaveLength(1);
});

test.each([
  "<p class='muted one-line'>{text.hello} · {state === 'open' && text.open}</p>",
  "<a title={text.of('blocks')} href='leaderboards' />",
  "key === 'Escape' || code === 'ArrowLeft'",
  "headers.get('Retry-After')",
])("the check allows %s", (source) => {
  expect(strayTexts("a.tsx", source)).toEqual([]);
});

test("every text that a player reads is in the catalogue", () => {
  const names = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll("\\", "/"))
    .filter(
      (name) => /(?<!\.test|\.test-support)\.tsx?$/.test(name) && !name.startsWith("lib/text/"),
    );
  expect(names.length).toBeGreaterThan(0);
  const strays = names.flatMap((name) =>
    strayTexts(name, readFileSync(join(SOURCE, name), "utf8")),
  );
  expect(strays.join("\n")).toBe("");
});
