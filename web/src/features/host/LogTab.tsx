import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ONLINE_GAMES } from "#generated/types/constants";
import type { HostLog, LogEntry } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { labelOf, mention } from "#lib/names/names";
import { modeName, titleOf } from "#lib/site/games";
import { isolateName } from "#lib/text/format";
import { LOCALE, list } from "#lib/text/grammar";
import { hostText } from "#lib/text/host";
import { hostLogText } from "#lib/text/hostLog";
import { Button } from "#lib/ui/Button";
import { Pending } from "#lib/ui/Pending";
import { useConsole } from "./news";
import "./log.css";

const WHEN = new Intl.DateTimeFormat(LOCALE, {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

async function loadPages(pages: number): Promise<{ entries: LogEntry[]; hasMore: boolean }> {
  const entries: LogEntry[] = [];
  let before: number | null = null;
  for (let page = 0; page < pages && (page === 0 || before !== null); page++) {
    const log: HostLog = await call("GET /host/log", { query: { before: before ?? undefined } });
    entries.push(...log.entries);
    before = log.next;
  }
  return { entries, hasMore: before !== null };
}

/** Puts the names that the server stores into the words that the console uses. */
function detailOf({ action, detail }: LogEntry): string {
  const { doors, nameRules, chatModes } = hostText.settings;
  const choices: Record<string, Record<string, string> | undefined> = {
    door: doors,
    names: nameRules,
    chat: chatModes,
  };
  const words = detail.split(/\s/);
  const games = ONLINE_GAMES.filter((game) => words.includes(game)).map(titleOf);
  if (action === "closed_games") return list(games);
  if (action === "remove_score") return [...games, modeName(words[1] ?? "")].join(" ");
  return choices[action]?.[detail] ?? isolateName(detail);
}

export function LogTab(): VNode {
  const [pages, setPages] = useState(1);
  const log = useConsole(() => loadPages(pages), String(pages));
  return (
    <section class="card stack" aria-label={hostLogText.title}>
      <h2 class="caption">{hostLogText.title}</h2>
      <Pending loaded={log} />
      <ol class="host-log">
        {log.value?.entries.map((entry) => (
          <li key={entry.id}>
            <time class="muted">{WHEN.format(entry.at)}</time>{" "}
            <span>
              <b>
                <bdi>{entry.by ? labelOf(entry.by) : hostLogText.commandLine}</bdi>
              </b>{" "}
              {hostLogText.deeds[entry.action]?.(mention(entry.player), detailOf(entry))}
            </span>
          </li>
        ))}
      </ol>
      {log.value?.hasMore && (
        <Button tone="quiet" onClick={() => setPages(pages + 1)}>
          {hostLogText.older}
        </Button>
      )}
    </section>
  );
}
