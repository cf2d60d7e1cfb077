import type { VNode } from "preact";
import { LANGUAGES } from "#generated/types/constants";
import { ROOT } from "#lib/site/site";
import { DAY_MS } from "#lib/text/calendar";
import { commonText } from "#lib/text/common";
import { LANGUAGE } from "#lib/text/grammar";
import { Select } from "#lib/ui/fields";

/** The server reads it, and sends the page in that language. */
const COOKIE = "plummet-language";
const KEPT_SECONDS = (400 * DAY_MS) / 1000;

function choose(tag: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API.
  document.cookie = `${COOKIE}=${tag}; path=${ROOT}; max-age=${tag ? KEPT_SECONDS : 0}; samesite=lax`;
  location.reload();
}

export function LanguageChoice(): VNode {
  const isChosen = document.cookie.includes(`${COOKIE}=`);
  return (
    <>
      <Select
        label={commonText.language}
        options={[["", commonText.automatic], ...LANGUAGES]}
        value={isChosen ? LANGUAGE : ""}
        onChange={choose}
      />
      {LANGUAGE !== "en" && <p class="muted">{commonText.modelMade}</p>}
    </>
  );
}
