import type { OnlineGame } from "#generated/types/protocol";

export const hubText = {
  title: "Arcade",
  tagline: "An arcade of things that fall",
  closed: "Closed",
  games: "Games",
  pitches: {
    blocks: "Stack, spin and clear, alone or versus.",
    sand: "Every block crumbles into sand.",
    four: "Play a friend, or a perfect solver.",
  } satisfies Record<OnlineGame, string>,
};
