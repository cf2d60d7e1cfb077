import { Film, Play, Swords } from "lucide-preact";
import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useContext } from "preact/hooks";
import { Panel } from "#lib/play/Panel";
import { modeName, titleOf } from "#lib/site/games";
import { computerPath } from "#lib/site/paths";
import { isStandalone } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { formatMeasure } from "#lib/text/format";
import { playText } from "#lib/text/play";
import { playbackText } from "#lib/text/playback";
import { shareText } from "#lib/text/share";
import { soloText } from "#lib/text/solo";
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

interface StartPanelProps<Mode extends string> {
  readonly session: AnySession;
  /** The description of each mode. */
  readonly modes: Readonly<Record<Mode, string>>;
  readonly mode: Mode;
  /** For a mode that is only another's longer or shorter form, that other one. */
  readonly variantOf?: Readonly<Partial<Record<Mode, Mode>>>;
  readonly legend: VNode;
  /** The chosen mode's options. */
  readonly children?: ComponentChildren;
}

export function StartPanel<Mode extends string>(props: StartPanelProps<Mode>): VNode {
  const { session, modes, mode, variantOf } = props;
  const best = bestText(session.game, mode);
  const rival = session.rival.of(session.board.engine);
  const chooseReplay = useContext(ChooseReplay);
  const listed = (Object.keys(modes) as Mode[]).filter((key) => !variantOf?.[key]);
  const options = listed.map((key) => [key, modeName(key)] as const);
  return (
    <Panel label={soloText.start} class="start-panel" onClick={() => session.play()}>
      <div class="stack">
        <h1>{titleOf(session.game)}</h1>
        <Choice
          label={playText.mode}
          options={options}
          value={variantOf?.[mode] ?? mode}
          onChange={(mode) => session.chooseMode(mode)}
        />
        {rival ? (
          <p class="muted mode-description">
            <strong>
              {shareText.toBeat(
                rival.name,
                rival.result ? formatMeasure(rival.result) : shareText.unfinished,
              )}
            </strong>{" "}
            {shareText.samePieces} {modes[mode]}
          </p>
        ) : (
          <p class="muted mode-description">
            {modes[mode]} {best && <b>{soloText.yourBest(best)}</b>}
          </p>
        )}
        {props.children}
      </div>
      <div class="stack">
        <PlayButtons session={session} />
        {!isStandalone && <OnlineLinks session={session} />}
        {props.legend}
        <div class="row start-tools">
          <SettingsButton tone="quiet" />
          <Button tone="quiet" icon={Film} title={soloText.openReplayFile} onClick={chooseReplay}>
            {playbackText.replay}
          </Button>
          {isStandalone ? (
            <LinkButton tone="quiet" icon={Swords} href={computerPath(session.game)}>
              {soloText.versus}
            </LinkButton>
          ) : (
            <DownloadLink game={session.game}>{soloText.download}</DownloadLink>
          )}
        </div>
      </div>
    </Panel>
  );
}

function PlayButtons({ session }: { session: AnySession }): VNode {
  const { warning, wantsDaily } = session;
  const matching = session.matchingGame();
  const older = matching || wantsDaily ? undefined : session.unfinished.ofMode(session.mode.value);
  const continuing = (game: SavedGame): ComponentProps<typeof PlayButton> => ({
    warning: session.scorer.missesLeaderboard(game.mode, game.stakes)
      ? soloText.unranked
      : undefined,
    onClick: () => session.continue(game),
    children: playText.continue,
  });
  return (
    <div class="row play-buttons">
      {matching ? (
        <>
          <PlayButton tone="primary" icon={Play} {...continuing(matching)} />
          <PlayButton isNarrow warning={warning} onClick={() => session.replace(matching)}>
            {soloText.newGame}
          </PlayButton>
        </>
      ) : (
        <PlayButton tone="primary" icon={Play} warning={warning} onClick={() => session.play()}>
          {wantsDaily ? soloText.playDaily : commonText.play}
        </PlayButton>
      )}
      {older && <PlayButton {...continuing(older)} />}
    </div>
  );
}
