import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { ONLINE_GAMES } from "#generated/types/constants";
import type { NewTournament } from "#generated/types/protocol";
import type { Format } from "#generated/types/tournament";
import { call } from "#lib/api/api";
import { identify, status } from "#lib/api/identity";
import { useLive } from "#lib/api/useLive";
import { useRequest } from "#lib/api/useRequest";
import { randomId } from "#lib/random/random";
import { arcade, isClosed } from "#lib/site/arcade";
import { isFalling, titleOf } from "#lib/site/games";
import { tournamentPath } from "#lib/site/paths";
import { tournamentText } from "#lib/text/tournaments";
import { termsText } from "#lib/text/tournamentTerms";
import { Button } from "#lib/ui/Button";
import { Choice } from "#lib/ui/fields";
import { Problem } from "#lib/ui/Problem";
import { MoreOptions } from "./MoreOptions";

const text = tournamentText.create;
const FORMATS = Object.keys(termsText.formats) as Format[];
/** A class, until the organiser says otherwise. */
const USUAL_FIELD = 24;

/** A name and one tap. The server supplies the defaults, and the estimate. */
export function CreateForm(): VNode {
  const { route } = useLocation();
  const { busy, problem, run } = useRequest();
  const games = ONLINE_GAMES.filter((game) => !isClosed(game));
  const [name, setName] = useState("");
  const [teams, setTeams] = useState("");
  const [players, setPlayers] = useState(USUAL_FIELD);
  const [chosen, setChosen] = useState<NewTournament>({});
  const game = games.find((it) => it === (chosen.game ?? "four")) ?? games[0] ?? "four";
  const formats = FORMATS.filter((it) => it !== "contest" || isFalling(game));
  const format = formats.find((it) => it === chosen.format) ?? "arena";
  const asked = { ...chosen, game, format };
  const change = (values: NewTournament): void => setChosen({ ...chosen, ...values });

  const about = JSON.stringify([asked, players]);
  const estimate = useLive(about, 0, () =>
    call("POST /tournaments/estimate", { query: { players }, body: asked }),
  ).value;
  // If the answer is lost, a second try finds the same tournament and does not make another.
  const idempotencyKey = useMemo(randomId, [about, name, teams]);

  async function create(): Promise<void> {
    await identify();
    const body = { ...asked, name, teams: [teams] };
    const wording = { invalid_name: text.invalidName, hosts_only: text.onlyHosts };
    route(tournamentPath((await call("POST /tournaments", { body, idempotencyKey, wording })).id));
  }

  function submit(event: Event): void {
    event.preventDefault();
    void run(create);
  }

  if (arcade.value?.organisers === "hosts" && !status.value?.host) {
    return <p class="card muted new-tournament">{text.onlyHosts}</p>;
  }
  const minutes = Math.max(1, Math.round((estimate?.estimate_ms ?? 0) / 60_000));
  return (
    <form
      class="card stack new-tournament"
      data-game={game}
      aria-label={text.heading}
      onSubmit={submit}
    >
      <h2 class="caption">{text.heading}</h2>
      <input
        class="text-input"
        dir="auto"
        autocomplete="off"
        enterkeyhint="go"
        aria-label={text.name}
        placeholder={text.nameExample}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Choice
        label={text.game}
        options={games.map((id) => [id, titleOf(id)])}
        value={game}
        onChange={(game) => change({ game, mode: undefined, match_rules: undefined })}
      />
      <Choice
        label={text.format}
        options={formats.map((id) => [id, termsText.formats[id]])}
        value={format}
        onChange={(format) => change({ format })}
      />
      <p class="muted format-hint">
        {text.formatHints[format]}{" "}
        {estimate && (
          <b>
            {estimate.round_count > 0
              ? text.takesAbout(minutes, estimate.round_count, players)
              : text.takes(minutes)}
          </b>
        )}
      </p>
      <details>
        <summary>{text.more}</summary>
        {estimate && (
          <MoreOptions
            terms={estimate.terms}
            {...{ asked, change, players, setPlayers, teams, setTeams }}
          />
        )}
      </details>
      <Problem text={problem} />
      <Button type="submit" tone="primary" icon={Plus} aria-disabled={busy}>
        {text.submit}
      </Button>
    </form>
  );
}
