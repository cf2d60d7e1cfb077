import { Lock } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LOOKS, SAND_COLOURS } from "#generated/types/constants";
import type { Goal } from "#generated/types/protocol";
import { isReached, wordsOfAchievement } from "#lib/achievements/wording";
import { BLOCK_SKINS } from "#lib/graphics/blockSkins";
import { context2d } from "#lib/graphics/canvas";
import { css, PALETTE } from "#lib/graphics/colour";
import { SAND_PALETTES } from "#lib/graphics/sandPalettes";
import { type Looks, looks } from "#lib/settings/looks";
import "#lib/styles/skies.css";
import { achievementText as text } from "#lib/text/achievements";
import { facts } from "#lib/text/format";
import { showToast } from "#lib/ui/Toast";
import "./looks-picker.css";

const BLOCK = 48;
const NAMES: { readonly [Kind in keyof Looks]: readonly Looks[Kind][] } = LOOKS;

export function LooksPicker({ goals }: { goals: readonly Goal[] }): VNode {
  return (
    <section class="card stack" aria-label={text.looks}>
      <Options goals={goals} kind="palette" sample={(name) => <SandSample name={name} />} />
      <Options goals={goals} kind="skin" sample={(name) => <SkinSample name={name} />} />
      <Options goals={goals} kind="backdrop" sample={(name) => <span data-backdrop={name} />} />
    </section>
  );
}

interface OptionsProps<Kind extends keyof Looks> {
  readonly goals: readonly Goal[];
  readonly kind: Kind;
  readonly sample: (name: Looks[Kind]) => VNode;
}

function Options<Kind extends keyof Looks>({ goals, kind, sample }: OptionsProps<Kind>): VNode {
  const { value, onChange } = looks.field(kind);
  return (
    <fieldset class="looks">
      <legend class="caption">{text.kinds[kind]}</legend>
      {NAMES[kind].map((name) => {
        const key = goals.find((goal) => goal.unlocks === name && !isReached(goal));
        const lock = key && text.lockedUntil(wordsOfAchievement(key)[0]);
        return (
          <button
            key={name}
            type="button"
            aria-pressed={name === value}
            title={lock}
            onClick={() =>
              key ? showToast(facts(lock, wordsOfAchievement(key)[1])) : onChange(name)
            }
          >
            {sample(name)}
            {lock && <Lock size={20} role="img" aria-label={lock} />}
            {text.lookNames[name]}
          </button>
        );
      })}
    </fieldset>
  );
}

function SandSample({ name }: { name: Looks["palette"] }): VNode {
  const stripes = SAND_COLOURS.map(
    (colour, at) => `${css(SAND_PALETTES[name][colour])} 0 ${(at + 1) * 25}%`,
  );
  return <span style={{ background: `linear-gradient(160deg, ${stripes})` }} />;
}

function SkinSample({ name }: { name: Looks["skin"] }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const context = context2d(canvas.current);
    for (const colour of [PALETTE.cyan, PALETTE.yellow]) {
      BLOCK_SKINS[name](context, colour, BLOCK);
      context.translate(BLOCK, 0);
    }
  }, []);
  return <canvas ref={canvas} width={2 * BLOCK} height={BLOCK} />;
}
