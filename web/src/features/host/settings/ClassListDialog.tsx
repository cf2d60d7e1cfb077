import { ArrowLeftRight, FileUp, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { LIMITS } from "#generated/types/constants";
import type { ClassListPreview } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { useRequest } from "#lib/api/useRequest";
import { isolateName, messageOf } from "#lib/text/format";
import { hostText } from "#lib/text/host";
import { Button, IconButton } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Problem } from "#lib/ui/Problem";
import { act, changeSettings } from "../news";
import "./class-list.css";
import "../removable-list.css";

const text = hostText.classList;
/** Typing is read once it has stopped for this long. */
const READ_AFTER_MS = 250;

/** What is to be read, and the columns that the host has chosen in it, if any. */
interface Source {
  readonly content: string | File;
  readonly columns?: readonly number[];
}

async function read({ content, columns }: Source): Promise<ClassListPreview> {
  const file = new Blob([content]);
  if (file.size > LIMITS.classListBytes) throw new Error(text.tooLarge);
  const body = new Uint8Array(await file.arrayBuffer());
  return call("POST /host/class-list/preview", { body, query: { columns: columns?.join(",") } });
}

interface Reading {
  readonly source?: Source;
  readonly preview?: ClassListPreview;
  readonly problem?: string;
}

/** The last reading stays until the next has come, so that the dialog does not jump. */
function useReading(source: Source): Reading {
  const [reading, setReading] = useState<Reading>({});
  useEffect(() => {
    let isWanted = true;
    const show = (result: Reading): void => void (isWanted && setReading({ ...result, source }));
    const start = (): void => {
      if (typeof source.content === "string" && !source.content.trim()) show({});
      else
        read(source).then(
          (preview) => show({ preview }),
          // After a bad choice of columns, they stay to be chosen again.
          (error: unknown) =>
            show({ problem: messageOf(error), preview: source.columns && reading.preview }),
        );
    };
    const timer = setTimeout(start, source.columns ? 0 : READ_AFTER_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [source]);
  return reading;
}

/** Takes a pasted or uploaded list, and shows what was read from it before anything is saved. */
export function ClassListDialog({
  present,
  onClose,
}: {
  present: readonly string[];
  onClose: () => void;
}): VNode {
  const [id, picker] = [useId(), useRef<HTMLInputElement>(null)];
  const [source, setSource] = useState<Source>({ content: "" });
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const { preview, problem, source: lastRead } = useReading(source);
  const saving = useRequest();
  const { content } = source;
  const found = problem ? [] : (preview?.names.filter(({ name }) => !leftOut.includes(name)) ?? []);
  const names = found.map(({ name }) => name);
  const isReady = lastRead === source && names.length > 0 && !saving.busy;

  function load(content: string | File): void {
    setSource({ content });
    setLeftOut([]);
  }
  function save(all: readonly string[]): void {
    if (!isReady) return;
    void saving.run(async () => {
      await act(call("PUT /host/class-list", { body: { names: [...new Set(all)] } }));
      await changeSettings({ names: "class_list" });
      onClose();
    });
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="text-field">
        <label class="caption" for={id}>
          {text.paste}
        </label>
        <textarea
          id={id}
          class="text-input"
          dir="auto"
          rows={4}
          spellcheck={false}
          placeholder={content instanceof File ? content.name : text.pasteHint}
          value={content instanceof File ? "" : content}
          onInput={(event) => load(event.currentTarget.value)}
        />
      </div>
      <div class="row">
        <Button icon={FileUp} onClick={() => picker.current?.click()}>
          {text.upload}
        </Button>
        {present.length > 0 && (
          <Button onClick={() => load(present.join("\n"))}>{text.edit}</Button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) load(file);
          // So that the same file, mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
      {preview && preview.columns.length > 1 && (
        <Columns
          labels={preview.columns}
          used={source.columns ?? preview.used_columns}
          onChange={(columns) => setSource({ content, columns })}
        />
      )}
      <Problem text={problem} />
      {preview && !problem && (
        <ReadNames
          found={found}
          skipped={preview.skipped}
          onLeaveOut={(name) => setLeftOut([...leftOut, name])}
        />
      )}
      <Problem text={saving.problem} />
      {present.length > 0 && (
        <Button aria-disabled={!isReady} onClick={() => save([...present, ...names])}>
          {text.append}
        </Button>
      )}
      <Button tone="primary" aria-disabled={!isReady} onClick={() => save(names)}>
        {present.length > 0 ? text.replace : text.save}
      </Button>
    </Dialog>
  );
}

interface ColumnsProps {
  readonly labels: readonly string[];
  /** From 1, in the order in which they make a name. */
  readonly used: readonly number[];
  readonly onChange: (used: readonly number[]) => void;
}

function Columns({ labels, used, onChange }: ColumnsProps): VNode {
  function toggle(column: number): void {
    const others = used.filter((it) => it !== column);
    if (others.length > 0) onChange(others.length < used.length ? others : [...used, column]);
  }
  return (
    <fieldset class="row column-chooser">
      <legend class="caption">{text.columns}</legend>
      {labels.map((label, place) => (
        <Button
          key={place}
          aria-pressed={used.includes(place + 1)}
          onClick={() => toggle(place + 1)}
        >
          <bdi class="one-line">{label || text.column(place + 1)}</bdi>
        </Button>
      ))}
      {used.length > 1 && (
        <Button tone="quiet" icon={ArrowLeftRight} onClick={() => onChange([...used].reverse())}>
          {text.swap}
        </Button>
      )}
    </fieldset>
  );
}

interface ReadNamesProps {
  readonly found: ClassListPreview["names"];
  readonly skipped: readonly string[];
  readonly onLeaveOut: (name: string) => void;
}

function ReadNames({ found, skipped, onLeaveOut }: ReadNamesProps): VNode {
  return (
    <>
      <p role="status">{text.read(found.length)}</p>
      {skipped.length > 0 && (
        <details class="skipped muted">
          <summary>{text.skipped(skipped.length)}</summary>
          {skipped.map((line, place) => (
            <p key={place} class="one-line" dir="auto">
              {line}
            </p>
          ))}
        </details>
      )}
      <ul class="removable-list in-columns">
        {found.map(({ name, changed_from }) => (
          <li key={name}>
            <span>
              <bdi translate={false}>{name}</bdi>
              {changed_from && (
                <small class="changed"> {text.changedFrom(isolateName(changed_from))}</small>
              )}
            </span>
            <IconButton icon={X} label={text.leaveOut(name)} onClick={() => onLeaveOut(name)} />
          </li>
        ))}
      </ul>
    </>
  );
}
