import { Eye, Film } from "lucide-preact";
import type { VNode } from "preact";
import type { TournamentPairing, TournamentView } from "#generated/types/protocol";
import { useRequest } from "#lib/api/useRequest";
import { mention } from "#lib/names/names";
import { gamePath } from "#lib/site/paths";
import { facts } from "#lib/text/format";
import { tournamentText } from "#lib/text/tournaments";
import { Button, LinkButton } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Problem } from "#lib/ui/Problem";
import { organise } from "../requests";
import { permits } from "../stage";
import { playersOf, resultOf, titleOfPairing } from "./wording";

const text = tournamentText;

interface PairingDialogProps {
  readonly tournament: TournamentView;
  readonly chosen: TournamentPairing;
  readonly onChange: (tournament: TournamentView) => void;
  readonly onClose: () => void;
}

/** A pairing's games, and the organiser's way to correct it. */
export function PairingDialog({
  tournament,
  chosen,
  onChange,
  onClose,
}: PairingDialogProps): VNode {
  const pairing = tournament.pairings.find(({ number }) => number === chosen.number) ?? chosen;
  const { games, result } = pairing;
  const { problem, run } = useRequest();
  const correct = (winner: string | null) => () =>
    run(() =>
      organise(tournament.id, { action: "correct", pairing: pairing.number, winner })
        .then(onChange)
        .then(onClose),
    );

  return (
    <Dialog title={titleOfPairing(pairing)} onClose={onClose}>
      <p>{facts(resultOf(pairing), pairing.corrected && text.games.corrected)}</p>
      {games.map((game, index) => {
        const isLive = result === null && game === pairing.game;
        return (
          <LinkButton
            key={game}
            icon={isLive ? Eye : Film}
            href={gamePath(tournament.game, game, isLive ? "watch" : "result")}
          >
            {facts(
              games.length > 1 && text.games.game(index + 1),
              isLive ? text.games.watch : text.games.result,
            )}
          </LinkButton>
        );
      })}
      {pairing.correctable && permits(tournament, "correct") && (
        <>
          <h3 class="caption">{text.organiser.correct}</h3>
          <div class="row">
            {playersOf(pairing).map((player) => (
              <Button
                key={player.id}
                aria-pressed={pairing.winner === player.id}
                onClick={correct(player.id)}
              >
                {text.organiser.giveTo(mention(player))}
              </Button>
            ))}
            {tournament.format !== "knockout" && (
              <Button aria-pressed={result === "drawn"} onClick={correct(null)}>
                {text.organiser.makeDraw}
              </Button>
            )}
          </div>
          <Problem text={problem} />
        </>
      )}
    </Dialog>
  );
}
