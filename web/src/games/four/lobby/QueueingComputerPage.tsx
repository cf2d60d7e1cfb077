import type { VNode } from "preact";
import { useQueueNotice } from "#features/lobby/QueueNotice";
import { ComputerPage } from "../study/ComputerPage";

export function QueueingComputerPage(): VNode {
  return <ComputerPage notice={useQueueNotice("four")} />;
}
