// What the message catalogue builds its sentences with. Each other file here that is named for an
// area of the arcade holds that area's texts, as one object of strings and of functions that return
// whole sentences. A page downloads only the areas that it imports.

import type { ComponentChild } from "preact";

/** The language that the catalogue is written in. */
export const LOCALE = "en-GB";

let numbers: Intl.NumberFormat | undefined;
let pluralRules: Intl.PluralRules | undefined;

/** A number with its thousands grouped. */
export function count(value: number): string {
  numbers ??= new Intl.NumberFormat(LOCALE);
  return numbers.format(value);
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Chooses the form of a sentence that suits a number. */
export function plural(value: number, forms: PluralForms): string {
  pluralRules ??= new Intl.PluralRules(LOCALE);
  return forms[pluralRules.select(value)] ?? forms.other;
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
