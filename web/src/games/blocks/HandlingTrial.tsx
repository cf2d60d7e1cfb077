import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Key, View } from "#generated/types/blocks";
import { type Action, keyBindings } from "#lib/input/bindings";
import { KeyCap } from "#lib/input/KeyCap";
import { Keyboard } from "#lib/input/keyboard";
import { listenToKeys } from "#lib/input/keys";
import { GameLoop } from "#lib/play/gameLoop";
import { handling } from "#lib/settings/handling";
import { blocksText } from "#lib/text/blocks";
import "./handling-trial.css";
import { BlocksGame } from "./rules";

const TRIED: readonly Key[] = ["left", "right", "soft_drop"];

function create(): BlocksGame {
  return new BlocksGame(0n, { mode: "practice", handling: handling.value });
}

function phaseAtRest(): View["phase"] {
  const game = create();
  const { phase } = game.view();
  game.free();
  return phase;
}

/** A piece to steer with the present handling, run by the real rules while it has the focus. */
export function HandlingTrial(): VNode {
  const [focused, setFocused] = useState<HTMLElement>();
  const [phase, setPhase] = useState(phaseAtRest);
  const settings = handling.value;

  useLayoutEffect(() => {
    if (!focused) return;
    let game = create();
    const loop = new GameLoop((now) => {
      game.advanceTo(loop.timeAt(now));
      game.takeEvents();
      setPhase(game.view().phase);
      return true;
    });
    loop.run();

    function act(action: Action, at: number, isPress: boolean): void {
      const key = TRIED.find((key) => key === action);
      if (!key) return;
      game.advanceTo(loop.timeAt(at));
      game.apply(isPress ? { press: key } : { release: key });
      // Letting go of soft drop brings the piece back to the top.
      if (key === "soft_drop" && !isPress) {
        game.free();
        game = create();
      }
    }
    const keyboard = new Keyboard({
      press: (action, at) => act(action, at, true),
      release: (action, at) => act(action, at, false),
    });
    const life = new AbortController();
    listenToKeys(keyboard, life.signal, focused);
    return () => {
      life.abort();
      loop.dispose();
      game.free();
      setPhase(phaseAtRest());
    };
  }, [focused, settings]);

  return (
    <button
      type="button"
      class="handling-trial"
      onClick={(event) => event.currentTarget.focus()}
      onFocus={(event) => setFocused(event.currentTarget)}
      onBlur={() => setFocused(undefined)}
    >
      <svg viewBox="0 0 10 21" role="img" aria-label={blocksText.settings.trialBoard}>
        {phase?.type === "falling" &&
          phase.cells.map(([x, y], index) => (
            <rect key={index} x={x + 0.05} y={20.05 - y} width="0.9" height="0.9" rx="0.15" />
          ))}
      </svg>
      <span>
        <b>{focused ? blocksText.settings.holdAKey : blocksText.settings.tryIt}</b>
        <span class="row">
          {TRIED.flatMap((key) => keyBindings.codesOf(key)).map((code) => (
            <KeyCap key={code} code={code} />
          ))}
        </span>
      </span>
    </button>
  );
}
