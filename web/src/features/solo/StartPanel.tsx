import { Film, Play, Swords } from "lucide-preact";
import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useContext } from "preact/hooks";
import { Panel } from "#lib/play/Panel";
import { titleOf } from "#lib/site/games";
import { computerPath } from "#lib/site/paths";
import { isStandalone } from "#lib/site/site";
import { Button, LinkButton } from "#lib/ui/Button";
import { DownloadLink } from "#lib/ui/DownloadLink";
import { Choice } from "#lib/ui/fields";
import { SettingsButton } from "#lib/ui/Screen";
import { bestText } from "./bests";
import { OnlineLinks } from "./OnlineLinks";
import { PlayButton } from "./PlayButton";
import { ChooseReplay } from "./SoloScreen";
import type { SavedGame } from "./savedGames";
import type { AnySession } from "./session";

export interface ModeInfo {
  readonly name: string;
  readonly blurb: string;
}

interface StartPanelProps<Mode extends string> {
  readonly session: AnySession;

  readonly modes: Readonly<Record<Mode, ModeInfo>>;
  readonly mode: Mode;
  readonly legend: VNode;

  /** The chosen mode's options. */
  readonly children?: ComponentChildren;
}

export function StartPanel<Mode extends string>(props: StartPanelProps<Mode>): VNode {
  const { session, modes, mode } = props;
  const best = bestText(session.game, mode);
  const chooseReplay = useContext(ChooseReplay);
  const options = (Object.keys(modes) as Mode[]).map((key) => [key, modes[key].name] as const);
  return (
    <Panel label="Start" onClick={() => session.play()}>
      <div class="stack">
        <h1>{titleOf(session.game)}</h1>
        <Choice
          label="Mode"
          options={options}
          value={mode}
          onChange={(mode) => session.chooseMode(mode)}
        />
        <p class="muted blurb">
          {modes[mode].blurb} {best && <b>Your best: {best}</b>}
        </p>
        {props.children}
      </div>
      <div class="stack">
        <PlayButtons session={session} />
        {!isStandalone && <OnlineLinks session={session} />}
        {props.legend}
        <div class="row start-tools">
          <SettingsButton tone="quiet" />
          <Button tone="quiet" icon={Film} title="Open a replay file" onClick={chooseReplay}>
            Replay
          </Button>
          {isStandalone ? (
            <LinkButton tone="quiet" icon={Swords} href={computerPath(session.game)}>
              Versus
            </LinkButton>
          ) : (
            <DownloadLink game={session.game}>Download</DownloadLink>
          )}
        </div>
      </div>
    </Panel>
  );
}

function PlayButtons({ session }: { session: AnySession }): VNode {
  const { warning, wantsDaily } = session;
  const waiting = session.waitingGame();
  const older = waiting || wantsDaily ? undefined : session.unfinished.ofMode(session.mode.value);
  const continuing = (game: SavedGame): ComponentProps<typeof PlayButton> => ({
    warning: session.scorer.isLeftOut(game.mode, game.stakes) ? "Not ranked" : undefined,
    onClick: () => session.carryOn(game),
    children: "Continue",
  });
  return (
    <div class="row play-buttons">
      {waiting ? (
        <>
          <PlayButton tone="primary" icon={Play} {...continuing(waiting)} />
          <PlayButton isNarrow warning={warning} onClick={() => session.replace(waiting)}>
            New game
          </PlayButton>
        </>
      ) : (
        <PlayButton tone="primary" icon={Play} warning={warning} onClick={() => session.play()}>
          {wantsDaily ? "Play the daily" : "Play"}
        </PlayButton>
      )}
      {older && <PlayButton {...continuing(older)} />}
    </div>
  );
}
