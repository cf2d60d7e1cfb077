import { effect } from "@preact/signals";
import { type ComponentChildren, render, type VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { settleAddress } from "#lib/address/history";
import { unlockAudioAtFirstGesture } from "#lib/audio/mixer";
import { calm } from "#lib/browser/attention";
import { commonText } from "#lib/text/common";
import { messageOf } from "#lib/text/format";
import { shellText } from "#lib/text/shell";
import "#lib/styles/base.css";
import { Button } from "#lib/ui/Button";
import { MessagePage } from "#lib/ui/MessagePage";
import { Toast } from "#lib/ui/Toast";
import { Backdrop } from "./Backdrop";
import { guardDoubleTaps } from "./doubleTap";
import { surviveTranslation } from "./translation";

export function LoadError({ error }: { error: unknown }): VNode {
  return (
    <MessagePage title={shellText.loadFailed} text={shellText.checkConnection(messageOf(error))}>
      <Button tone="primary" onClick={() => location.reload()}>
        {commonText.tryAgain}
      </Button>
    </MessagePage>
  );
}

function Shell({ children }: { children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary((error) => console.error(error));
  return (
    <>
      <Backdrop />
      {error ? <LoadError error={error} /> : children}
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
    (error: unknown) => mount(<LoadError error={error} />),
  );
}
