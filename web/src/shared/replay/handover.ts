// A match's replay that is in no address, on its way from one page to the one that shows it.

import { useLocation } from "preact-iso";
import { isStandalone, sitePath } from "../site";

let handed: Uint8Array<ArrayBuffer> | undefined;

export function handedMatch(): Uint8Array<ArrayBuffer> | undefined {
  return handed;
}

export function useMatchViewer(): (replay: Uint8Array<ArrayBuffer>) => void {
  const { route } = useLocation();
  return (replay) => {
    handed = replay;
    if (isStandalone) location.hash = "replay";
    else route(sitePath("versus/replay"));
  };
}
