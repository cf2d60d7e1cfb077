import { effect } from "@preact/signals";
import { type ComponentChildren, render, type VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { calm } from "./attention";
import { unlockAudioAtFirstGesture } from "./audio/mixer";
import { messageOf } from "./format";
import { settleAddress } from "./history";
import "./styles/base.css";
import { surviveTranslation } from "./translation";
import { Backdrop } from "./ui/Backdrop";
import { Button } from "./ui/Button";
import { guardDoubleTaps } from "./ui/doubleTap";
import { MessagePage } from "./ui/MessagePage";
import { Toast } from "./ui/Toast";

export function Trouble({ error }: { error: unknown }): VNode {
  return (
    <MessagePage
      title="This page did not load"
      text={`Check your connection. (${messageOf(error)})`}
    >
      <Button tone="primary" onClick={() => location.reload()}>
        Try again
      </Button>
    </MessagePage>
  );
}

function Shell({ children }: { children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary((error) => console.error(error));
  return (
    <>
      <Backdrop />
      {error ? <Trouble error={error} /> : children}
      <Toast />
    </>
  );
}

/** Lets stylesheets count in device pixels. */
function publishPixelRatio(): void {
  document.documentElement.style.setProperty("--pixel-ratio", String(devicePixelRatio));
  const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  ratio.addEventListener("change", publishPixelRatio, { once: true });
}

export function mount(page: VNode): void {
  settleAddress();
  unlockAudioAtFirstGesture();
  guardDoubleTaps();
  surviveTranslation();
  publishPixelRatio();
  effect(() => document.documentElement.setAttribute("data-calm", String(calm.value)));
  render(<Shell>{page}</Shell>, document.getElementById("app") ?? document.body);
}

/** Mounts a game that is the whole of its file, once its rules are ready. */
export function mountStandalone(loadRules: () => Promise<unknown>, page: VNode): void {
  loadRules().then(
    () => mount(page),
    (error: unknown) => mount(<Trouble error={error} />),
  );
}
