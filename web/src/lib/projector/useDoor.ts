import { useMemo } from "preact/hooks";
import type { HostSettings } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { status } from "#lib/api/identity";
import { useLive } from "#lib/api/useLive";
import { arcade } from "#lib/site/arcade";

/** A host's screen also lets newcomers through a door that has a code. */
export function useDoor(): HostSettings | undefined {
  const hasCode = arcade.value?.door === "code" && status.value?.host === true;
  // The arcade's state is sent afresh at any change of the settings, though it never has the code.
  const revision = useMemo(() => performance.now(), [arcade.value]);
  return useLive(String(hasCode), revision, async () =>
    hasCode ? call("GET /host/settings") : undefined,
  ).value;
}
