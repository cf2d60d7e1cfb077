import type { ComponentChildren, InputHTMLAttributes, RefObject, VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { useRequest } from "#lib/api/useRequest";
import "./fields.css";

interface FormProps {
  readonly label: string;
  readonly input?: Pick<
    InputHTMLAttributes,
    "placeholder" | "autofocus" | "enterkeyhint" | "autocapitalize" | "spellcheck"
  >;
  /** The submit button. */
  readonly children: ComponentChildren;
}

interface LineFormProps extends FormProps {
  readonly field: RefObject<HTMLInputElement | null>;
  readonly text: string;
  readonly problem: string | undefined;
  readonly onInput: (text: string) => void;
  readonly onSubmit: () => void;
}

/** A box for one line of text, its button, and room for a refusal. */
export function LineForm({ label, field, text, problem, ...props }: LineFormProps): VNode {
  const message = useId();
  // Browsers heed `autofocus` only once in a page's life, outside dialogs.
  useEffect(() => {
    if (props.input?.autofocus && !field.current?.closest("dialog")) field.current?.focus();
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    // After a click on the button, whatever is typed next is still meant for the box.
    field.current?.focus();
    if (text.trim() !== "") props.onSubmit();
  }

  return (
    <form class="text-form" onSubmit={submit}>
      <div class="input-row">
        <input
          ref={field}
          class="text-input"
          dir="auto"
          autocomplete="off"
          aria-label={label}
          aria-describedby={message}
          value={text}
          onInput={(event) => props.onInput(event.currentTarget.value)}
          {...props.input}
        />
        {props.children}
      </div>
      <p id={message} class="error" role="alert">
        {problem}
      </p>
    </form>
  );
}

interface TextFormProps extends FormProps {
  readonly initial?: string;
  /** Leads away from the form. If it fails, its message is shown and the text is kept. */
  readonly onSubmit: (text: string) => Promise<unknown>;
}

/** One line of text to send to the server. */
export function TextForm({ initial = "", onSubmit, ...form }: TextFormProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(initial);
  const { problem, run } = useRequest();
  return (
    <LineForm
      {...form}
      {...{ field, text, problem }}
      onInput={setText}
      onSubmit={() => run(() => onSubmit(text))}
    />
  );
}
