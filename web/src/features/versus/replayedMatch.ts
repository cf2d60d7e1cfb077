import type { MatchDetails, MatchResult, MatchRules } from "#generated/types/versus";
import { labelsBySeat } from "#lib/names/names";
import { Playback } from "#lib/replay/playback";
import type { GameAdapter } from "./adapter";
import { MatchView } from "./matchView";

export interface ReplayedMatch {
  readonly view: MatchView;
  readonly playback: Playback;
  readonly names: readonly string[];
  readonly result: MatchResult | null;
  readonly details: MatchDetails;
  readonly rules: MatchRules;
}

/** Throws, saying why, if the replay cannot be read. */
export function openReplay(adapter: GameAdapter, replay: Uint8Array<ArrayBuffer>): ReplayedMatch {
  const opened = adapter.replay(replay);
  const names = labelsBySeat(opened.boards.names());
  const view: MatchView = new MatchView(adapter, opened, names.length, (_, elapsed) => {
    const isPlaying = playback.advance(elapsed);
    view.readScore();
    return isPlaying;
  });
  const playback = new Playback(opened.boards, replay, undefined, view.loop.redraw);
  view.loop.redraw();
  const [details, rules] = [opened.boards.details(), opened.boards.rules()];
  return { view, playback, names, details, rules, result: opened.boards.matchResult() };
}
