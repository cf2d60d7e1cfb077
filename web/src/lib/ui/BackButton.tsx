import { ChevronLeft } from "lucide-preact";
import type { VNode } from "preact";
import { cameFromArcade } from "#lib/address/history";
import { ROOT } from "#lib/site/site";
import { commonText } from "#lib/text/common";
import "./button.css";

/** Where a back button leads, by link or by action. */
export interface BackTarget {
  readonly label: string;
  readonly to: string | (() => void);
}

export const TO_HUB: BackTarget = { label: commonText.allGames, to: ROOT };

/** For a page that many others lead to. Someone who came by a link is taken to the hub. */
export function toLastPage(): BackTarget {
  return cameFromArcade() ? { label: commonText.back, to: () => history.back() } : TO_HUB;
}

export function BackButton({ label, to }: BackTarget): VNode {
  const look = { class: "button quiet square", title: label, "aria-label": label };
  const icon = <ChevronLeft size={26} aria-hidden="true" />;
  return typeof to === "string" ? (
    <a href={to} {...look}>
      {icon}
    </a>
  ) : (
    <button type="button" onClick={to} {...look}>
      {icon}
    </button>
  );
}
