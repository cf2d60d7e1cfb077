import type { VNode } from "preact";
import { CONTEST_MODES, FOUR_CLOCKS, VERSUS } from "#generated/types/constants";
import type { NewTournament, OnlineGame, TournamentTerms } from "#generated/types/protocol";
import type { Format } from "#generated/types/tournament";
import { RulesField } from "#lib/matchRules/RulesField";
import { standardRules } from "#lib/matchRules/rules";
import { modeName } from "#lib/site/games";
import { tournamentText } from "#lib/text/tournaments";
import { Choice, Slider, Toggle } from "#lib/ui/fields";

const text = tournamentText.create;

interface MoreOptionsProps {
  /** What the server would make, which has the default of anything that has not been chosen. */
  readonly terms: TournamentTerms;
  readonly asked: NewTournament & { readonly game: OnlineGame; readonly format: Format };
  readonly change: (values: NewTournament) => void;
  readonly players: number;
  readonly setPlayers: (players: number) => void;
  readonly teams: string;
  readonly setTeams: (teams: string) => void;
}

type NumberOption = "minutes" | "tries" | "best_of" | "break_s" | "first_to" | "team_scorers";

/** The options that apply to the chosen game and format. */
export function MoreOptions({ terms, asked, change, ...props }: MoreOptionsProps): VNode {
  const { game, format } = asked;
  const hasRounds = format !== "arena" && format !== "contest";
  const slider = (
    option: NumberOption,
    label: string,
    max: number,
    show?: (value: number) => string,
  ): VNode => (
    <Slider
      {...{ label, max, show }}
      min={1}
      value={asked[option] ?? terms[option] ?? 1}
      onChange={(value) => change({ [option]: value })}
    />
  );

  return (
    <div class="stack">
      {game !== "four" && format === "contest" && (
        <Choice
          captioned
          label={text.mode}
          options={CONTEST_MODES[game].map((id) => [id, modeName(id)])}
          value={asked.mode ?? terms.mode ?? ""}
          onChange={(mode) => change({ mode })}
        />
      )}
      {game === "four" && (
        <Choice
          captioned
          label={text.clock}
          options={FOUR_CLOCKS.map((id) => [id, id])}
          value={asked.clock ?? terms.clock ?? FOUR_CLOCKS[0]}
          onChange={(clock) => change({ clock })}
        />
      )}
      {game !== "four" && format !== "contest" && (
        <RulesField
          game={game}
          value={{ ...standardRules(game), ...asked.match_rules }}
          onChange={(match_rules) => change({ match_rules, rated: undefined })}
        />
      )}
      <div>
        {hasRounds && (
          <Slider
            label={text.expected}
            min={2}
            max={40}
            value={props.players}
            onChange={props.setPlayers}
          />
        )}
        {!hasRounds && slider("minutes", text.duration, 60, text.minutes)}
        {format === "contest" && slider("tries", text.tries, 10)}
        {format === "swiss" && (
          <Slider
            label={text.rounds}
            max={12}
            value={asked.rounds ?? 0}
            show={(rounds) => (rounds ? String(rounds) : text.enoughRounds)}
            onChange={(rounds) => change({ rounds: rounds || undefined })}
          />
        )}
        {format === "knockout" && slider("best_of", text.bestOf, 7)}
        {game !== "four" &&
          format !== "contest" &&
          slider("first_to", text.firstTo, VERSUS.mostWins)}
        {hasRounds && slider("break_s", text.breaks, 120, text.seconds)}
        {format === "round_robin" && (
          <Toggle
            label={text.meetTwice}
            value={asked.meetings === 2}
            onChange={(isOn) => change({ meetings: isOn ? 2 : 1 })}
          />
        )}
        {format !== "contest" && !terms.match_rules && (
          <Toggle
            label={text.rated}
            value={asked.rated ?? terms.rated}
            onChange={(rated) => change({ rated })}
          />
        )}
        <Toggle
          label={text.bots}
          value={asked.bots ?? terms.bots}
          onChange={(bots) => change({ bots })}
        />
      </div>
      <label class="text-field">
        <span class="caption">{text.teams}</span>
        <input
          class="text-input"
          dir="auto"
          autocomplete="off"
          placeholder={text.teamsExample}
          value={props.teams}
          onInput={(event) => props.setTeams(event.currentTarget.value)}
        />
      </label>
      {props.teams.trim() && slider("team_scorers", text.teamScorers, 20)}
    </div>
  );
}
