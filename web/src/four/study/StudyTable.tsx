import type { ComponentProps, VNode } from "preact";
import { useTitle } from "#shared/title";
import { Button } from "#shared/ui/Button";
import { Table } from "../board/Table";
import { solverTrouble } from "../solver/hooks";
import "./study.css";

/** The table of a page that depends on the solver, and says so if that fails. */
export function StudyTable(props: ComponentProps<typeof Table> & { heading: string }): VNode {
  const trouble = solverTrouble.value;
  useTitle(props.heading);
  if (trouble === undefined) return <Table intro={props.heading} {...props} />;
  const retry = (): void => {
    solverTrouble.value = undefined;
  };
  return (
    <Table {...props} status="No answer from the solver" detail={trouble} again={false}>
      <Button tone="primary" onClick={retry}>
        Try again
      </Button>
      {props.children}
    </Table>
  );
}
