import type { ComponentProps, VNode } from "preact";
import { useTitle } from "#lib/browser/title";
import { commonText } from "#lib/text/common";
import { studyText } from "#lib/text/fourStudy";
import { Button } from "#lib/ui/Button";
import { GameLayout } from "../board/GameLayout";
import { solverProblem } from "../solver/hooks";
import "./study.css";

/** The layout of a page that depends on the solver, and says so if that fails. */
export function StudyLayout(props: ComponentProps<typeof GameLayout> & { heading: string }): VNode {
  const problem = solverProblem.value;
  useTitle(props.heading);
  if (problem === undefined) return <GameLayout intro={props.heading} {...props} />;
  const retry = (): void => {
    solverProblem.value = undefined;
  };
  return (
    <GameLayout {...props} status={studyText.noAnswer} detail={problem} again={false}>
      <Button tone="primary" onClick={retry}>
        {commonText.tryAgain}
      </Button>
      {props.children}
    </GameLayout>
  );
}
