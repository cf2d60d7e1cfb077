import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { putInAddress, valueInAddress } from "#lib/address/query";
import { isTemporary } from "#lib/api/api";
import { useWatchMatch } from "#lib/replay/handOver";
import { isStandalone } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import { messageOf, sentence } from "#lib/text/format";
import { playText } from "#lib/text/play";
import { soloText } from "#lib/text/solo";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { fetchReplay, isMatch, type LoadedReplay, readReplay } from "./replayFiles";
import type { AnySession } from "./session";

interface Opening {
  readonly find: () => Promise<LoadedReplay>;
  readonly problem?: string;
  readonly canRetry?: boolean;
}

interface Opener {
  /** To be rendered: the file picker, and a dialog while a replay loads or if it will not. */
  readonly parts: VNode;
  chooseFile(): void;
}

function linked(): Opening | undefined {
  const id = isStandalone ? undefined : valueInAddress("replay");
  return id === undefined ? undefined : { find: () => fetchReplay(id) };
}

/** Opens the replay that the address names, and files that are chosen or dropped on the page. */
export function useReplayOpener(session: AnySession): Opener {
  const [opening, setOpening] = useState(linked);
  const watchMatch = useWatchMatch();
  const picker = useRef<HTMLInputElement>(null);
  const openFile = (file: File | undefined): void =>
    file && setOpening({ find: () => readReplay(file) });

  useEffect(() => {
    if (!opening || opening.problem) return;
    let isWanted = true;
    session.pause();
    opening
      .find()
      .then(
        ({ replay, run }) =>
          isWanted && (isMatch(replay) ? watchMatch(replay) : session.watch(replay, run)),
      )
      .then(
        () => isWanted && setOpening(undefined),
        (error: unknown) =>
          isWanted &&
          setOpening({
            ...opening,
            problem: sentence(messageOf(error)),
            canRetry: isTemporary(error),
          }),
      );
    return () => {
      isWanted = false;
    };
  }, [opening]);

  useEffect(() => {
    const life = new AbortController();
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      openFile(event.dataTransfer.files[0]);
    };
    addEventListener("dragover", drop, life);
    addEventListener("drop", drop, life);
    return () => life.abort();
  }, []);

  function close(): void {
    putInAddress("replay", session.playback.value?.run?.id);
    setOpening(undefined);
  }

  const parts = (
    <>
      <input
        type="file"
        ref={picker}
        hidden
        onChange={({ currentTarget }) => {
          openFile(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      {opening && (
        <Dialog
          title={opening.problem ? playText.replayDidNotOpen : soloText.openingReplay}
          onClose={close}
        >
          {opening.problem && (
            <>
              <p role="alert">{opening.problem}</p>
              <div class="row">
                {opening.canRetry && (
                  <Button onClick={() => setOpening({ find: opening.find })}>
                    {commonText.tryAgain}
                  </Button>
                )}
                <Button onClick={close}>{soloText.backToGame}</Button>
              </div>
            </>
          )}
        </Dialog>
      )}
    </>
  );
  return { parts, chooseFile: () => picker.current?.click() };
}
