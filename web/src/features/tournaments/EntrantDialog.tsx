import { Film, User, UserX } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type {
  TournamentPairing,
  TournamentStanding,
  TournamentView,
} from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { useLive } from "#lib/api/useLive";
import { labelOf } from "#lib/names/names";
import { profilePath, replayPath } from "#lib/site/paths";
import { facts } from "#lib/text/format";
import { tournamentText } from "#lib/text/tournaments";
import { termsText } from "#lib/text/tournamentTerms";
import { Button, LinkButton } from "#lib/ui/Button";
import { Confirm } from "#lib/ui/Confirm";
import { Dialog } from "#lib/ui/Dialog";
import { Pending } from "#lib/ui/Pending";
import { PairingList } from "./games/Games";
import { organise } from "./requests";
import { permits } from "./stage";
import { detailOf, scoreOf } from "./standings/wording";

const text = tournamentText;

interface EntrantDialogProps {
  readonly tournament: TournamentView;
  readonly chosen: TournamentStanding;
  readonly onChange: (tournament: TournamentView) => void;
  /** Without it, their games are not listed. */
  readonly onPairing?: (pairing: TournamentPairing) => void;
  readonly onClose: () => void;
}

/** One entrant's games, and the organiser's way to remove them. */
export function EntrantDialog({
  tournament,
  chosen,
  onChange,
  onPairing,
  onClose,
}: EntrantDialogProps): VNode {
  const { id, game } = tournament;
  const row = tournament.standings.find(({ player }) => player.id === chosen.player.id) ?? chosen;
  const { player, best_try } = row;
  const [isRemoving, setRemoving] = useState(false);
  const about = [row.wins, row.draws, row.losses, row.game].join();
  const games = useLive(about, 0, () =>
    call("GET /tournaments/{id}", {
      path: { id },
      query: { player: player.id, standings_from: tournament.player_count },
    }),
  );

  if (isRemoving) {
    const remove = (): Promise<void> =>
      organise(id, { action: "remove", player_id: player.id }).then(onChange);
    return (
      <Confirm
        action={text.organiser.remove}
        note={text.organiser.removeNote}
        subject={labelOf(player)}
        onYes={remove}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={labelOf(player)} onClose={onClose}>
      {tournament.status !== "waiting" && (
        <p>
          {facts(
            termsText.place(row.rank, tournament.player_count),
            scoreOf(tournament, row),
            detailOf(tournament, row),
          )}
        </p>
      )}
      {best_try?.run && (
        <LinkButton icon={Film} href={replayPath({ game, id: best_try.run })}>
          {text.standings.bestReplay}
        </LinkButton>
      )}
      {onPairing && tournament.pairing_count > 0 && <Pending loaded={games} />}
      {onPairing && (
        <PairingList
          tournament={tournament}
          pairings={games.value?.pairings ?? []}
          onChoose={onPairing}
        />
      )}
      <div class="row">
        <LinkButton icon={User} href={profilePath(player.id)}>
          {text.standings.profile}
        </LinkButton>
        {permits(tournament, "remove") && (
          <Button tone="danger" icon={UserX} onClick={() => setRemoving(true)}>
            {text.organiser.remove}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
