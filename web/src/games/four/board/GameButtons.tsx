// The buttons that several of the pages have.

import { ChartSpline, RotateCcw, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { fourText } from "#lib/text/four";
import { Button, LinkButton } from "#lib/ui/Button";
import { hrefOf } from "../paths";

interface Props {
  readonly disabled: boolean;
  readonly onClick: () => void;
}

export function UndoButton(props: Props): VNode {
  return (
    <Button icon={Undo2} {...props}>
      {fourText.undo}
    </Button>
  );
}

export function NewGameButton(props: Props): VNode {
  return (
    <Button icon={RotateCcw} {...props}>
      {fourText.newGame}
    </Button>
  );
}

export function ReviewLink({ moves }: { moves: string }): VNode {
  return (
    <LinkButton icon={ChartSpline} href={hrefOf("review", { moves })}>
      {fourText.review}
    </LinkButton>
  );
}
