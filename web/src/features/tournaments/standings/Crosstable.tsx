import type { VNode } from "preact";
import type { TournamentState } from "#generated/types/protocol";
import { me } from "#lib/api/identity";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { tournamentText } from "#lib/text/tournaments";
import { formatPoints } from "#lib/tournaments/wording";
import "./crosstable.css";
import { lettersOf } from "./wording";

const text = tournamentText.standings;

/** Each entrant's results against every other. A column is headed by its row's number. */
export function Crosstable({ tournament: { standings } }: { tournament: TournamentState }): VNode {
  return (
    <section class="card stack">
      <h2 class="caption">{text.crosstable}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls sideways, by keyboard too. */}
      <section class="crosstable" aria-label={text.crosstable} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.player}</th>
              {standings.map(({ player }, column) => (
                <th key={player.id} scope="col" title={labelOf(player)}>
                  {column + 1}
                </th>
              ))}
              <th scope="col">{text.points}</th>
            </tr>
          </thead>
          <tbody>
            {standings.map(({ player, crosstable, points }, row) => (
              <tr key={player.id} aria-current={player.id === me.value?.id}>
                <th scope="row">
                  <span>
                    <small>{row + 1}</small> <Name label={labelOf(player)} />
                  </span>
                </th>
                {crosstable.map((results, column) => (
                  <td key={column} data-is-self={column === row}>
                    {lettersOf(results).map((letter, game) => (
                      <span key={game} data-result={letter}>
                        {text.marks[letter]}
                      </span>
                    ))}
                  </td>
                ))}
                <td>
                  <b>{formatPoints(points)}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </section>
  );
}
