import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLoaded } from "#lib/api/useLoaded";
import { shareText } from "#lib/text/share";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Pending } from "#lib/ui/Pending";
import type { ShareProps } from "./SharePanel";

export function ShareButton(props: ShareProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Share2} onClick={() => setOpen(true)}>
        {shareText.share}
      </Button>
      {isOpen && (
        <Dialog title={shareText.title} onClose={() => setOpen(false)}>
          <LazyPanel {...props} />
        </Dialog>
      )}
    </>
  );
}

function LazyPanel(props: ShareProps): VNode {
  const code = useLoaded("", () => import("./SharePanel"));
  return code.value ? <code.value.SharePanel {...props} /> : <Pending loaded={code} />;
}
