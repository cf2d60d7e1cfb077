import type { VNode } from "preact";
import type { TournamentSummary } from "#generated/types/protocol";
import { useInviteLink } from "#lib/api/invites";
import { shortAddress } from "#lib/projector/WayIn";
import { entryPath } from "#lib/site/paths";
import { tournamentText } from "#lib/text/tournaments";
import { isOpenToEnter } from "./stage";
import "./bot-command.css";

interface BotCommandProps {
  readonly tournament: TournamentSummary;
  readonly doorCode?: string;
}

/** The command that enters a program, where the tournament takes one. */
export function BotCommand({ tournament, doorCode }: BotCommandProps): VNode | null {
  const { game, bots, format, number } = tournament;
  const address = shortAddress(useInviteLink(entryPath(number)));
  if (!bots || game === "sand" || format === "contest" || !isOpenToEnter(tournament)) return null;
  const flags = [
    "--name",
    tournamentText.yourBotName,
    ...(doorCode ? ["--code", doorCode] : []),
    "--stay",
  ];
  const command = ["plummet", game, "join", address, ...flags, "--", "python3", "bot.py"];
  return (
    <p class="bot-command">
      <span class="caption">{tournamentText.enterBot}</span>{" "}
      <code translate={false}>
        {command.map((word) => (
          <span key={word}>{word} </span>
        ))}
      </code>
    </p>
  );
}
