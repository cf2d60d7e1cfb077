// A guess at the keyboard's layout, for browsers that do not tell it.

/** Letters by `KeyboardEvent.code`, for the keys that differ among the common layouts. */
type Layout = Readonly<Record<string, string>>;

const QWERTY: Layout = { KeyQ: "q", KeyW: "w", KeyA: "a", KeyY: "y", KeyZ: "z", KeyM: "m" };
const QWERTZ: Layout = { ...QWERTY, KeyY: "z", KeyZ: "y" };
const AZERTY: Layout = { ...QWERTY, KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w", KeyM: "," };

function usualLayout(language: string): Layout {
  if (/^(de|cs|sk|hu|sl|hr|bs|sq|lb)\b|-(CH|LU)$/i.test(language)) return QWERTZ;
  return /^fr\b(?!-CA)|^nl-BE$/i.test(language) ? AZERTY : QWERTY;
}

/** The first layout that agrees with every key that has been typed, trying the language's first. */
export function guessLayout(typed: Layout, language: string): Layout {
  const agrees = (layout: Layout): boolean =>
    Object.entries(layout).every(([code, key]) => (typed[code]?.toLowerCase() ?? key) === key);
  return [usualLayout(language), QWERTY, QWERTZ, AZERTY].find(agrees) ?? {};
}
