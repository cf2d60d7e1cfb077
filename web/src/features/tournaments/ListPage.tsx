import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import type { TournamentSummary } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { findTournament, tournamentCodeIn } from "#lib/listings/codes";
import { entryPath } from "#lib/site/paths";
import { useLiveList } from "#lib/socket/useLiveList";
import { commonText } from "#lib/text/common";
import { tournamentText } from "#lib/text/tournaments";
import { termsText } from "#lib/text/tournamentTerms";
import { OlderTournaments } from "#lib/tournaments/OlderTournaments";
import { TournamentLinks } from "#lib/tournaments/TournamentLinks";
import { TO_HUB } from "#lib/ui/BackButton";
import { Button } from "#lib/ui/Button";
import { PageLayout } from "#lib/ui/PageLayout";
import { Pending } from "#lib/ui/Pending";
import { TextForm } from "#lib/ui/TextForm";
import { CreateForm } from "./create/CreateForm";
import { isOpenToEnter } from "./stage";
import "./tournaments.css";

const text = tournamentText.list;

const load = (before?: string) => call("GET /tournaments", { query: { before } });

function tagOf(tournament: TournamentSummary): string {
  if (tournament.status === "finished") return termsText.results;
  return isOpenToEnter(tournament) ? termsText.enter : termsText.watch;
}

export function ListPage(): VNode {
  const { route } = useLocation();
  const listed = useLiveList("tournaments", "", load);
  const { tournaments = [], next } = listed.value ?? {};
  const open = tournaments.filter((it) => it.status !== "finished");
  const finished = tournaments.filter((it) => it.status === "finished");

  async function find(pasted: string): Promise<void> {
    const code = tournamentCodeIn(pasted);
    if (!code) throw new Error(text.notACode);
    route(entryPath((await findTournament(code)).id));
  }

  return (
    <PageLayout title={commonText.tournaments} back={TO_HUB}>
      <div class="tournament-list">
        <section class="card stack on-now" aria-label={text.open}>
          <h2 class="caption">{text.open}</h2>
          <TextForm
            label={text.numberOrLink}
            input={{ placeholder: text.numberOrLink, enterkeyhint: "go" }}
            onSubmit={find}
          >
            <Button type="submit">{termsText.enter}</Button>
          </TextForm>
          <Pending loaded={listed} />
          {listed.value && open.length === 0 && <p class="muted">{text.noneOpen}</p>}
          <TournamentLinks tournaments={open} tag={tagOf} />
        </section>
        <CreateForm />
        {finished.length > 0 && (
          <section class="card stack" aria-label={text.finished}>
            <h2 class="caption">{text.finished}</h2>
            <TournamentLinks tournaments={finished} tag={tagOf} />
            {next && <OlderTournaments key={next} before={next} load={load} tag={tagOf} />}
          </section>
        )}
      </div>
    </PageLayout>
  );
}
