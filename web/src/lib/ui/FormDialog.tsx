import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useId } from "preact/hooks";
import { useRequest } from "#lib/api/useRequest";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Problem } from "./Problem";
import "./fields.css";

interface FormDialogProps {
  readonly title: string;
  readonly action: string;
  readonly isDangerous?: boolean;
  /** Takes the fields by name. If it fails, its message is shown and what was typed is kept. */
  readonly onSubmit: (values: Readonly<Record<string, string | undefined>>) => Promise<unknown>;
  readonly onClose: () => void;
  /** Another button, under the form's own. */
  readonly alternative?: VNode;
  readonly children: ComponentChildren;
}

export function FormDialog(props: FormDialogProps): VNode {
  const { busy, problem, run } = useRequest();

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)];
    void run(() =>
      props.onSubmit(Object.fromEntries(fields.map(([name, value]) => [name, String(value)]))),
    );
  }

  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form class="stack" onSubmit={submit}>
        {props.children}
        <Problem text={problem} />
        <Button type="submit" tone={props.isDangerous ? "danger" : "primary"} aria-disabled={busy}>
          {props.action}
        </Button>
        {props.alternative}
      </form>
    </Dialog>
  );
}

interface FieldProps {
  readonly name: string;
  readonly label: string;
  /** What a password manager should put here. */
  readonly fill: "username" | "current-password" | "new-password";
  readonly initial?: string;
}

export function Field({ name, label, fill, initial }: FieldProps): VNode {
  const id = useId();
  const common = { id, class: "text-input", name, autocomplete: fill, defaultValue: initial };
  return (
    <label class="text-field" for={id}>
      <span class="caption">{label}</span>
      {fill === "username" ? (
        <input {...common} type="text" autocapitalize="off" spellcheck={false} />
      ) : (
        <input {...common} type="password" />
      )}
    </label>
  );
}
