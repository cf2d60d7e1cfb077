import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { useRequest } from "../net/useRequest";
import "./fields.css";

interface TextFormProps {
  readonly label: string;
  readonly initial?: string;
  readonly input?: Pick<InputHTMLAttributes, "placeholder" | "autofocus" | "enterkeyhint">;
  /** If it fails, its message is shown and the text is kept. */
  readonly onSubmit: (text: string) => Promise<unknown>;
  /** The submit button. */
  readonly children: ComponentChildren;
}

/** One line of text to send to the server. */
export function TextForm({ label, initial = "", input, onSubmit, children }: TextFormProps): VNode {
  const [text, setText] = useState(initial);
  const { problem, run } = useRequest();
  const message = useId();

  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim() === "") return;
    void run(async () => {
      await onSubmit(text);
      // Whatever was typed while this was on its way stays.
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    });
  }

  return (
    <form class="text-form" onSubmit={submit}>
      <div class="input-row">
        <input
          class="text-input"
          dir="auto"
          autocomplete="off"
          aria-label={label}
          aria-describedby={message}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          {...input}
        />
        {children}
      </div>
      <p id={message} class="error" role="alert">
        {problem}
      </p>
    </form>
  );
}
