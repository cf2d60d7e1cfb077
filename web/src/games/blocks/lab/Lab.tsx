// Practice's tools, which are fetched when it is first chosen.

import {
  Brush,
  Check,
  Eraser,
  FlipHorizontal2,
  Lightbulb,
  ListOrdered,
  type LucideIcon,
  Percent,
  Redo2,
  Rows3,
  Share2,
  Sparkles,
  Undo2,
} from "lucide-preact";
import type { ButtonHTMLAttributes, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { labText as text } from "#lib/text/coach";
import { commonText } from "#lib/text/common";
import { controlsText } from "#lib/text/controls";
import { soloText } from "#lib/text/solo";
import { Button } from "#lib/ui/Button";
import { inOrder, Outlines } from "../coach/Outlines";
import { options } from "../options";
import { type BlocksSolo, positionOf } from "../solo";
import { ExportDialog } from "./ExportDialog";
import "./lab.css";
import { OddsDialog } from "./OddsDialog";
import { Painter } from "./Painter";
import { QueueDialog } from "./QueueDialog";
import { LabState } from "./state";

interface Props {
  readonly lab: LabState;
}

export function openLab(solo: BlocksSolo): Record<"tools" | "overlay" | "dialogs", VNode> {
  const lab = new LabState(solo);
  return {
    tools: <Tools lab={lab} />,
    overlay: <Overlay lab={lab} />,
    dialogs: <Dialogs lab={lab} />,
  };
}

interface ToolProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly icon: LucideIcon;
  readonly label: string;
}

function Tool({ label, ...rest }: ToolProps): VNode {
  return (
    <Button tone="quiet" title={label} data-repeats {...rest}>
      <span>{label}</span>
    </Button>
  );
}

function Tools({ lab }: Props): VNode {
  const { solo, isPainting, showsClears } = lab;
  const open = (dialog: LabState["dialog"]["value"]) => (): void => {
    lab.dialog.value = dialog;
  };
  const history = (
    <>
      <Tool
        icon={Undo2}
        label={controlsText.actions.undo}
        onClick={(event) => solo.undo(event.timeStamp)}
      />
      <Tool
        icon={Redo2}
        label={controlsText.actions.redo}
        onClick={(event) => solo.redo(event.timeStamp)}
      />
    </>
  );
  const paint = (isOn: boolean) => (): void => {
    isPainting.value = isOn;
  };
  if (isPainting.value) {
    return (
      <>
        {history}
        <Tool key="done" icon={Check} label={commonText.done} aria-pressed onClick={paint(false)} />
        <Tool
          key="mirror"
          icon={FlipHorizontal2}
          label={text.mirror}
          onClick={() => lab.edit("begin", "mirror")}
        />
        <Tool
          key="garbage"
          icon={Rows3}
          label={text.addGarbage}
          onClick={() => lab.edit("begin", "add_garbage")}
        />
        <Tool
          key="erase"
          icon={Eraser}
          label={text.eraseAll}
          onClick={() => lab.edit("begin", "erase_all")}
        />
        <Tool icon={ListOrdered} label={text.queue} onClick={open("queue")} />
      </>
    );
  }
  return (
    <>
      {history}
      <Tool key="paint" icon={Brush} label={text.edit} onClick={paint(true)} />
      <Tool
        key="hints"
        icon={Lightbulb}
        label={soloText.hints.label}
        aria-pressed={options.value.hints}
        onClick={() => solo.showHints(!options.value.hints)}
      />
      <Tool
        key="clears"
        icon={Sparkles}
        label={text.perfectClear}
        aria-pressed={showsClears.value}
        onClick={() => {
          showsClears.value = !showsClears.value;
        }}
      />
      <Tool key="odds" icon={Percent} label={text.odds} onClick={open("odds")} />
      <Tool icon={Share2} label={text.export} onClick={open("export")} />
    </>
  );
}

function Overlay({ lab }: Props): VNode {
  const { isPlaying } = lab.solo.session.board;
  return (
    <>
      {isPlaying && lab.showsClears.value && <PerfectClears lab={lab} />}
      {isPlaying && lab.isPainting.value && <Painter lab={lab} />}
    </>
  );
}

function Dialogs({ lab }: Props): VNode {
  const dialog = lab.dialog.value;
  const close = (): void => {
    lab.dialog.value = undefined;
  };
  return (
    <>
      {dialog === "queue" && <QueueDialog lab={lab} onClose={close} />}
      {dialog === "odds" && <OddsDialog lab={lab} onClose={close} />}
      {dialog === "export" && <ExportDialog solo={lab.solo} onClose={close} />}
    </>
  );
}

function PerfectClears({ lab: { solo, clears } }: Props): VNode {
  const position = positionOf(solo.presenter.view.value);
  const [shown, show] = useState(0);
  useEffect(() => {
    show(0);
    clears.follow(position);
    return () => clears.follow(undefined);
  }, [position]);
  const [ways, problem] = [clears.hint.value, clears.problem.value];
  return (
    <>
      <Outlines label={text.perfectClear} outlines={inOrder(ways?.[shown]?.pieces ?? [])} />
      <div class="lab-note" role="status">
        {ways && ways.length > 1 ? (
          <Button icon={Sparkles} data-repeats onClick={() => show((shown + 1) % ways.length)}>
            {text.way(shown + 1, ways.length)}
          </Button>
        ) : (
          <p class="caption">
            {problem ?? (ways && (ways.length === 1 ? text.oneWay : text.noWay))}
          </p>
        )}
      </div>
    </>
  );
}
