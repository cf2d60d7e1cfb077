import type { VNode } from "preact";

/** Says what went wrong, if anything did. */
export function Problem({ text, id }: { text: string | undefined; id?: string }): VNode | null {
  if (!text) return null;
  return (
    <p id={id} class="error" role="alert">
      {text}
    </p>
  );
}
