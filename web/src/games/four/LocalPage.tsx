import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import { useTitle } from "#lib/browser/title";
import { isStandalone } from "#lib/site/site";
import { storedForPlayer } from "#lib/storage/playerData";
import { fourText } from "#lib/text/four";
import { DownloadLink } from "#lib/ui/DownloadLink";
import { PlayAgain } from "#lib/ui/Result";
import { Board } from "./board/Board";
import { FourLesson } from "./board/FourLesson";
import { NewGameButton, ReviewLink, UndoButton } from "./board/GameButtons";
import { GameLayout, Seat } from "./board/GameLayout";
import { ShareGame } from "./board/ShareGame";
import { movesOf, viewBoard, viewOrEmpty } from "./rules";
import { SIDES } from "./sides";
import { playResult } from "./sounds";
import { statusOf } from "./wording";

const saved = storedForPlayer("four-local", { moves: v.fallback(v.string(), "") });

function newGame(): void {
  saved.update({ moves: "" });
}

/** Two players on one device. The game is kept in the browser, and needs no server. */
export function LocalPage(): VNode {
  const savedMoves = saved.value.moves;
  const view = useMemo(() => viewOrEmpty(savedMoves), [savedMoves]);
  const moves = movesOf(view);
  useTitle(statusOf(view));

  function play(column: number): void {
    saved.update({ moves: moves + column });
    playResult(viewBoard(moves + column).outcome);
  }

  const actions = (
    <>
      <UndoButton
        disabled={moves === ""}
        onClick={() => saved.update({ moves: moves.slice(0, -1) })}
      />
      {view.outcome ? (
        <>
          <ReviewLink moves={moves} />
          <ShareGame
            view={view}
            result={statusOf(view)}
            names={[fourText.local.seatNotes.first, fourText.local.seatNotes.second]}
          />
        </>
      ) : (
        <NewGameButton disabled={moves === ""} onClick={newGame} />
      )}
    </>
  );
  return (
    <GameLayout
      heading={fourText.local.title}
      status={statusOf(view)}
      board={
        <>
          <Board view={view} onPlay={play} inert={view.outcome !== null} />
          <FourLesson view={view} />
        </>
      }
      mood={view.outcome === "draw" ? "draw" : "win"}
      seats={SIDES.map((side) => (
        <Seat
          key={side}
          side={side}
          name={fourText.colours[side]}
          note={fourText.local.seatNotes[side]}
          toMove={!view.outcome && view.turn === side}
        />
      ))}
      actions={actions}
      again={view.outcome !== null && <PlayAgain onClick={newGame} />}
    >
      {!isStandalone && <DownloadLink game="four">{fourText.local.download}</DownloadLink>}
    </GameLayout>
  );
}
