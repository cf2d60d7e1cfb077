import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTitle } from "#lib/browser/title";
import { type Controls, listenToControls } from "#lib/input/controls";
import type { BackTarget } from "#lib/ui/BackButton";
import { Screen } from "#lib/ui/Screen";
import { LoadedSettings } from "../BlocksSettings";
import { Board } from "../Board";
import { Trays } from "../Trays";
import type { StudyBoard, StudyEngine } from "./studyBoard";
import "./study-screen.css";

export type StudyControls = Pick<Controls, "command" | "escape" | "menuKey" | "menuButton">;

interface StudyScreenProps {
  readonly title: string;
  readonly board: StudyBoard<StudyEngine>;
  readonly controls: StudyControls;
  readonly back: BackTarget;
  readonly tools?: ComponentChildren;
  /** Whether the board has touch buttons, if the player wants them. */
  readonly isPlayable: boolean;
  /** Goes over the well. */
  readonly overlay: ComponentChildren;
  /** The panel, beside the board or under it. */
  readonly children: ComponentChildren;
}

/** The frame of a review or a drill. */
export function StudyScreen({ title, board, back, tools, ...props }: StudyScreenProps): VNode {
  useTitle(title);
  const controls = useRef(props.controls);
  controls.current = props.controls;
  useLayoutEffect(() => {
    const life = new AbortController();
    listenToControls(
      {
        isInPlay: () => board.isPlaying,
        send: (input, at) => board.send(input, at),
        interrupt: () => board.send("release_all", performance.now()),
        boardChanges: board.loads,
        command: (command, at) => controls.current.command(command, at),
        escape: () => controls.current.escape(),
        menuKey: (event) => controls.current.menuKey?.(event) ?? false,
        menuButton: (action) => controls.current.menuButton?.(action) ?? false,
      },
      life.signal,
    );
    return () => life.abort();
  }, [board]);
  return (
    <Screen
      game="blocks"
      {...{ back, tools }}
      settings={(close) => <LoadedSettings onClose={close} />}
    >
      <div class="study-screen">
        <div class="study-board">
          <Board
            presenter={board.presenter}
            controller={board}
            overlay={props.overlay}
            isPlayable={props.isPlayable}
          >
            <StudyTrays board={board} />
          </Board>
        </div>
        <section class="study-panel" aria-label={title}>
          {props.children}
        </section>
      </div>
    </Screen>
  );
}

/** A component of its own, since it is rendered again at every frame of play. */
function StudyTrays({ board }: { board: StudyBoard<StudyEngine> }): VNode {
  return <Trays view={board.presenter.view.value} controller={board} />;
}
