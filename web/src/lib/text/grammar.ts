// What the message catalogue builds its sentences with. Each other file here that is named for an
// area of the arcade holds that area's texts, as one object of strings and of functions that return
// whole sentences. A page downloads only the areas that it imports. Each folder here is
// another language, with the same files.

import type { ComponentChild } from "preact";

/** The page's language, which the server or the export has set. */
export const LANGUAGE: string = globalThis.document?.documentElement.lang || "en";
export const LOCALE: string = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

declare global {
  /** Set by a language's script, which runs before the page's own. See `web/build-languages.js`. */
  var plummetText: Readonly<Record<string, unknown>> | undefined;
}

/** An area's texts in the page's language. `name` is that of its export. */
// @__NO_SIDE_EFFECTS__
export function translated<Texts>(name: string, english: Texts): Texts {
  return (globalThis.plummetText?.[name] as Texts | undefined) ?? english;
}

let numbers: Intl.NumberFormat | undefined;
const decimals: Intl.NumberFormat[] = [];
const pluralRules: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {};

/** A number with its thousands grouped. */
export function count(value: number): string {
  numbers ??= new Intl.NumberFormat(LOCALE);
  return numbers.format(value);
}

/** A number with exactly this many places. */
export function decimal(value: number, places: number): string {
  const options = { minimumFractionDigits: places, maximumFractionDigits: places };
  decimals[places] ??= new Intl.NumberFormat(LOCALE, options);
  return decimals[places].format(value);
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Chooses the form of a sentence that suits a number. */
export function plural(
  value: number,
  forms: PluralForms,
  type: Intl.PluralRuleType = "cardinal",
): string {
  pluralRules[type] ??= new Intl.PluralRules(LOCALE, { type });
  return forms[pluralRules[type].select(value)] ?? forms.other;
}

/** Such as "Ada, Bo and Cy". */
export function list(items: readonly string[]): string {
  return new Intl.ListFormat(LOCALE).format(items);
}

/** Text or an element, to go inside a sentence. */
export type Part = ComponentChild;

/** A template tag for a sentence that has elements in it. Render the result as children. */
export function rich(words: TemplateStringsArray, ...parts: Part[]): Part[] {
  return words.flatMap((text, index) => [text, parts[index]]).slice(0, -1);
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name for a sentence. One written right to left is isolated, so that it cannot reorder its neighbours. */
export function isolateName(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
