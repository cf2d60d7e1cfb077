import { Download, Presentation, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type {
  TournamentPairing,
  TournamentStanding,
  TournamentView,
} from "#generated/types/protocol";
import { useRedirect } from "#lib/address/useRedirect";
import { apiAddress } from "#lib/api/api";
import { useInviteLink } from "#lib/api/invites";
import { showTournamentNumber } from "#lib/listings/codes";
import { entryPath, projectorPath, TOURNAMENTS_PATH, tournamentPath } from "#lib/site/paths";
import { ConnectionNotice } from "#lib/socket/ConnectionNotice";
import { socket } from "#lib/socket/socket";
import { commonText } from "#lib/text/common";
import { messageOf } from "#lib/text/format";
import { projectorText } from "#lib/text/projector";
import { tournamentText } from "#lib/text/tournaments";
import { useTournament } from "#lib/tournaments/useTournament";
import { Button, LinkButton } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { MessagePage } from "#lib/ui/MessagePage";
import { PageLayout } from "#lib/ui/PageLayout";
import { QrCode } from "#lib/ui/QrCode";
import { ShareField } from "#lib/ui/ShareField";
import { Stats } from "#lib/ui/Stats";
import { showToast } from "#lib/ui/Toast";
import { useChange } from "#lib/ui/useChange";
import { Waiting } from "#lib/ui/Waiting";
import { EntrantDialog } from "./EntrantDialog";
import { EntryCard } from "./EntryCard";
import { Bracket, canDrawBracket } from "./games/Bracket";
import { Games, LiveGames } from "./games/Games";
import { PairingDialog } from "./games/PairingDialog";
import { OrganiserTools } from "./OrganiserTools";
import { enter } from "./requests";
import { hasResults, permits } from "./stage";
import { Crosstable } from "./standings/Crosstable";
import { Podium } from "./standings/Podium";
import { Standings, TeamStandings } from "./standings/Standings";
import { TournamentLoader } from "./TournamentLoader";
import "./tournaments.css";

interface TournamentPageProps {
  readonly id: string;
  /** The visitor came by a link that enters them. */
  readonly enters?: boolean;
}

export function TournamentPage({ id, enters }: TournamentPageProps): VNode {
  return (
    <TournamentLoader code={id}>
      {(first) =>
        enters || id !== first.id ? (
          <Arrival key={first.id} first={first} enters={enters} />
        ) : (
          <Tournament key={first.id} first={first} />
        )
      }
    </TournamentLoader>
  );
}

/** A number passes to other tournaments in time, so the address becomes this one's own. */
function Arrival({ first, enters }: { first: TournamentView; enters?: boolean }): VNode {
  const redirect = useRedirect();
  useEffect(() => {
    // Where there are teams, the visitor is to choose one.
    const isDue = enters && permits(first, "join") && first.teams.length === 0;
    const entering = isDue
      ? enter(first.id).catch((error: unknown) => showToast(messageOf(error)))
      : undefined;
    void Promise.resolve(entering).then(() => redirect(tournamentPath(first.id), true));
  }, []);
  return (
    <MessagePage title={first.name} text={commonText.loading}>
      <Waiting />
    </MessagePage>
  );
}

function Tournament({ first }: { first: TournamentView }): VNode {
  const redirect = useRedirect();
  const [watched, accept] = useTournament(first);
  const { tournament } = watched;
  const { id, format, next_tournament, viewer } = tournament;
  const [entrant, openEntrant] = useState<TournamentStanding>();
  const [pairing, openPairing] = useState<TournamentPairing>();
  const [isInviting, setInviting] = useState(false);
  useChange(next_tournament, () => next_tournament && redirect(tournamentPath(next_tournament)));

  const tools = (
    <>
      {tournament.status === "finished" ? (
        <LinkButton
          icon={Download}
          href={apiAddress(`/tournaments/${id}/standings.csv`).pathname}
          download={`${tournament.name}.csv`}
        >
          {tournamentText.download}
        </LinkButton>
      ) : (
        <Button icon={Share2} onClick={() => setInviting(true)}>
          {tournamentText.invite}
        </Button>
      )}
      <LinkButton icon={Presentation} href={projectorPath(id)}>
        {tournamentText.projector}
      </LinkButton>
    </>
  );

  return (
    <PageLayout
      title={tournament.name}
      game={tournament.game}
      back={{ label: commonText.tournaments, to: TOURNAMENTS_PATH }}
      tools={tools}
    >
      <ConnectionNotice problem={socket.connectionProblem.value} />
      <div class="tournament">
        <div class="stack">
          <EntryCard watched={watched} onChange={accept} />
          {viewer.actions.some((it) => it !== "join" && it !== "withdraw") && (
            <OrganiserTools tournament={tournament} onChange={accept} />
          )}
          {hasResults(tournament) && (
            <div class="card">
              <Podium tournament={tournament} />
            </div>
          )}
          <LiveGames tournament={tournament} />
        </div>
        <div class="stack">
          <TeamStandings tournament={tournament} />
          <Standings tournament={tournament} onChoose={openEntrant} />
        </div>
        <div class="stack whole-width">
          {format === "round_robin" && tournament.round > 0 && (
            <Crosstable tournament={tournament} />
          )}
          {canDrawBracket(tournament) && <Bracket tournament={tournament} onChoose={openPairing} />}
          {tournament.pairing_count > 0 && <Games tournament={tournament} onChoose={openPairing} />}
        </div>
      </div>
      {entrant && !pairing && (
        <EntrantDialog
          tournament={tournament}
          chosen={entrant}
          onChange={accept}
          onPairing={openPairing}
          onClose={() => openEntrant(undefined)}
        />
      )}
      {pairing && (
        <PairingDialog
          tournament={tournament}
          chosen={pairing}
          onChange={accept}
          onClose={() => openPairing(undefined)}
        />
      )}
      {isInviting && <InviteDialog tournament={tournament} onClose={() => setInviting(false)} />}
    </PageLayout>
  );
}

function InviteDialog({
  tournament: { id, number },
  onClose,
}: {
  tournament: TournamentView;
  onClose: () => void;
}): VNode {
  const link = useInviteLink(entryPath(id));
  return (
    <Dialog title={tournamentText.invite} onClose={onClose}>
      <div class="tournament-invitation">
        <QrCode text={link} label={projectorText.qrCode} />
        <Stats
          class="tournament-number"
          figures={[[tournamentText.number, showTournamentNumber(number)]]}
        />
      </div>
      <ShareField label={tournamentText.link} path={entryPath(id)} />
    </Dialog>
  );
}
