import { useEffect } from "preact/hooks";
import { arcade } from "#lib/site/arcade";
import { commonText } from "#lib/text/common";

export function useTitle(title: string): void {
  const site = arcade.value?.title || commonText.siteName;
  useEffect(() => {
    document.title = commonText.tabTitle(title, site);
  }, [title, site]);
}
