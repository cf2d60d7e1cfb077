import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Run } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { modeName, titleOf } from "#lib/site/games";
import { facts, formatMeasure, formatWhen } from "#lib/text/format";
import { hostText } from "#lib/text/host";
import { Button, IconButton } from "#lib/ui/Button";
import { Confirm } from "#lib/ui/Confirm";
import { Pending } from "#lib/ui/Pending";
import { act, useConsole } from "../news";
import "../removable-list.css";

const text = hostText.person;

function describe({ game, board, mode, result }: Run): string {
  return facts(titleOf(game), modeName(board ?? mode), result && formatMeasure(result));
}

/** A player's ranked runs, a page at a time, each of which can be removed. */
export function Scores({ playerId }: { playerId: string }): VNode {
  const [before, setBefore] = useState<string>();
  const [chosen, choose] = useState<Run>();
  const loaded = useConsole(
    () => call("GET /players/{id}/runs", { path: { id: playerId }, query: { before } }),
    before,
  );
  const { runs, next } = loaded.value ?? {};
  return (
    <section class="stack" aria-label={text.scores}>
      <h3 class="caption">{text.scores}</h3>
      <Pending loaded={loaded} />
      {runs?.length === 0 && <p class="muted">{text.noScores}</p>}
      <ul class="removable-list">
        {runs?.map((run) => (
          <li key={run.id}>
            <span>
              {describe(run)} <small class="muted">{formatWhen(run.at)}</small>
            </span>
            <IconButton
              icon={Trash2}
              label={text.removeScore(describe(run))}
              onClick={() => choose(run)}
            />
          </li>
        ))}
      </ul>
      {next && (
        <Button tone="quiet" onClick={() => setBefore(next)}>
          {text.olderScores}
        </Button>
      )}
      {chosen && (
        <Confirm
          action={text.removeScoreTitle}
          subject={describe(chosen)}
          note={text.removeScoreNote}
          onYes={() => act(call("DELETE /host/runs/{id}", { path: { id: chosen.id } }))}
          onClose={() => choose(undefined)}
        />
      )}
    </section>
  );
}
