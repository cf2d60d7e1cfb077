import { WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import { useAnnouncement } from "#lib/browser/announce";
import "./connection-notice.css";

/** Floats over a page that scrolls, so that it is always in view and moves nothing. */
export function ConnectionNotice({ problem }: { problem: string | undefined }): VNode | null {
  useAnnouncement(problem);
  if (!problem) return null;
  return (
    <p class="connection-notice">
      <WifiOff size={18} aria-hidden="true" />
      {problem}
    </p>
  );
}
