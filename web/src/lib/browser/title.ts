import { useEffect } from "preact/hooks";
import { commonText } from "#lib/text/common";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = commonText.tabTitle(title);
  }, [title]);
}
