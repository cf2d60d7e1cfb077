import type { VNode } from "preact";
import "./name.css";
import { BEFORE_TAGS } from "./names";

/** A name from `labelOf`, on one line. Where it does not fit, the name is cut and not its tag. */
export function Name({ label }: { label: string }): VNode {
  const [name = ""] = label.split(BEFORE_TAGS);
  const tag = label.slice(name.length);
  return (
    <bdi class={tag ? "tagged-name" : "one-line"} title={label} translate={false}>
      {tag ? <span class="one-line">{name}</span> : name}
      {tag && <span class="name-tag">{tag}</span>}
    </bdi>
  );
}
