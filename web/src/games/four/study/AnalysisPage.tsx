import { Bot } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardView } from "#generated/types/four";
import type { Verdict } from "#generated/types/solver";
import { queryValue } from "#lib/address/query";
import { isStandalone } from "#lib/site/site";
import { sentence } from "#lib/text/format";
import { studyText } from "#lib/text/fourStudy";
import { LinkButton } from "#lib/ui/Button";
import { ShareField } from "#lib/ui/ShareField";
import { Board } from "../board/Board";
import { ReviewLink } from "../board/GameButtons";
import { Stepper } from "../board/Stepper";
import { bestOf } from "../board/Verdicts";
import { hrefOf, replaceAddress } from "../paths";
import { viewBoard } from "../rules";
import { useVerdicts } from "../solver/hooks";
import { forecastOf, statusOf } from "../wording";
import { StudyLayout } from "./StudyLayout";
import { usePosition } from "./usePosition";

const text = studyText.analysis;

function detailOf(view: BoardView, best: Verdict | undefined): string | undefined {
  if (view.outcome) return undefined;
  return best ? studyText.perfectPlay(forecastOf(best, view.turn)) : text.solving;
}

/** Any position, with what every move from it is worth. */
export function AnalysisPage(): VNode {
  const [typed, setTyped] = useState(() => queryValue("moves") ?? "");
  const { moves, fault, isLoading } = usePosition(typed);
  /** Stepping back keeps the later moves, until a different one is played. */
  const longest = useRef(moves);
  if (!longest.current.startsWith(moves)) longest.current = moves;
  const line = longest.current;
  const view = useMemo(() => viewBoard(moves), [moves]);
  const verdicts = useVerdicts(view);
  useLayoutEffect(() => {
    if (!isLoading) replaceAddress("analysis", moves ? { moves } : {});
  }, [moves, isLoading]);

  return (
    <StudyLayout
      heading={text.title}
      status={isLoading ? studyText.fetching : statusOf(view)}
      detail={isLoading ? undefined : detailOf(view, bestOf(verdicts, view.open_columns.length))}
      board={
        <Board
          view={view}
          verdicts={verdicts}
          onPlay={(column) => setTyped(moves + column)}
          onArrow={(step) => setTyped(line.slice(0, Math.max(0, moves.length + step)))}
          inert={view.outcome !== null}
        />
      }
    >
      <Stepper
        shown={moves.length}
        total={line.length}
        onStep={(count) => setTyped(line.slice(0, count))}
      />
      <div class="text-form">
        <input
          class="text-input"
          aria-label={text.moves}
          aria-invalid={fault !== undefined}
          placeholder={text.placeholder}
          inputMode="numeric"
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <p class="error" role="alert">
          {fault && sentence(fault)}
        </p>
      </div>
      <div class="row four-actions">
        {!view.outcome && (
          <LinkButton icon={Bot} href={hrefOf("computer", { moves })}>
            {text.playFromHere}
          </LinkButton>
        )}
        {moves !== "" && <ReviewLink moves={moves} />}
      </div>
      {!isStandalone && <ShareField label={text.link} path={hrefOf("analysis", { moves })} />}
    </StudyLayout>
  );
}
