import { expect, test } from "vitest";
import type { TournamentPairing, TournamentStanding } from "#generated/types/protocol";
import { nextFeatured } from "./useFeatured";

function state(leading: string[], others: string[] = []) {
  return {
    leading: leading.map((game) => ({ game }) as TournamentPairing),
    standings: others.map((game) => ({ game }) as TournamentStanding),
  };
}

const games = (shown: ReturnType<typeof nextFeatured>) => shown.map(({ pairing }) => pairing.game);

test("a game that has lost the lead is shown to its end, and then gives up only its own place", () => {
  let shown = nextFeatured([], state(["a", "b", "c"]), 2, 0);
  shown = nextFeatured(shown, state(["c", "d"], ["a", "b"]), 2, 1_000);
  expect(games(shown)).toEqual(["a", "b"]);
  shown = nextFeatured(shown, state(["c", "d"], ["b"]), 2, 2_000);
  expect(games(nextFeatured(shown, state(["c", "d"], ["b"]), 2, 4_999))).toEqual(["a", "b"]);
  expect(games(nextFeatured(shown, state(["c", "d"], ["b"]), 2, 5_000))).toEqual(["c", "b"]);
  expect(games(nextFeatured(shown, state([], ["b"]), 2, 5_000))).toEqual(["b"]);
});
