import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { commonText } from "#lib/text/common";
import { IconButton } from "./Button";
import "./card.css";

interface DialogProps {
  readonly title: string;
  /** Without it, the player cannot close the dialog. */
  readonly onClose?: () => void;
  /** A class, for a dialog that has a look of its own. */
  readonly look?: string;
  readonly children: ComponentChildren;
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, look = "card", children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than only removing it, hands the focus back.
    return () => element?.close();
  }, []);

  // Browsers let a second Escape close even a dialog that refused the first.
  const reopen = (): void =>
    void (!onClose && dialog.current?.isConnected && dialog.current.showModal());
  return (
    <dialog
      class={`${look} dialog`}
      ref={dialog}
      aria-labelledby={heading}
      onCancel={onClose ?? ((event) => event.preventDefault())}
      onClose={reopen}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        {onClose && <IconButton icon={X} label={commonText.close} onClick={onClose} />}
      </header>
      <div class="stack">{children}</div>
      <div class="voice unseen" aria-live="polite" />
    </dialog>
  );
}
