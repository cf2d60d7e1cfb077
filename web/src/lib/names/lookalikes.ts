// Whether a reader could take one name for another. A false alarm only adds a tag to both.

/** Scripts that share shapes with one another: Latin `a` and Cyrillic `а`, or Han `力` and `カ`. */
const RELATED_SCRIPTS: readonly (readonly RegExp[])[] = [
  [
    /[a-z\d]/,
    /\p{Script=Latin}/u,
    /\p{Script=Cyrillic}/u,
    /\p{Script=Greek}/u,
    /[\p{Script=Armenian}\p{Script=Cherokee}\p{Script=Coptic}\p{Script=Lisu}\p{Sm}]/u,
  ],
  [/\p{Script=Han}/u, /\p{Script=Katakana}/u, /[\p{Script=Hiragana}ー]/u],
];

const LOOSE_PAIRS: readonly (readonly [RegExp, string])[] = [
  // Someone may type another player's tag as part of their own name.
  [/\s*#\w{4}$/, ""],
  [/[i1|!]/g, "l"],
  [/[\p{M}\p{P}\s\p{Default_Ignorable_Code_Point}\u2800]/gu, ""],
  [/0/g, "o"],
  [/rn/g, "m"],
  [/vv/g, "w"],
];

/** A name's letters, without the differences that are easy to miss. */
export function skeletonOf(name: string): string[] {
  const plain = name.normalize("NFKD").toLowerCase();
  return [...LOOSE_PAIRS.reduce((text, [from, to]) => text.replace(from, to), plain)];
}

/** Without case or accents, for finding a name as it was typed from memory. */
export function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

function mayLookAlike(a: string, b: string): boolean {
  return RELATED_SCRIPTS.some((scripts) => {
    const [first = -1, second = -1] = [a, b].map((it) => scripts.findIndex((set) => set.test(it)));
    return first >= 0 && second >= 0 && first !== second;
  });
}

export function areAlike(a: readonly string[], b: readonly string[]): boolean {
  return (
    a.length === b.length && a.every((it, at) => it === b[at] || mayLookAlike(it, b[at] ?? ""))
  );
}
