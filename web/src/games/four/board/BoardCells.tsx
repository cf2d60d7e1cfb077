import type { VNode } from "preact";
import type { BoardView } from "#generated/types/four";
import { fourText } from "#lib/text/four";
import { COLUMNS, ROWS } from "./BoardPicture";
import { describeCell } from "./speech";

/** The board as a visually hidden table, in which a screen reader can follow a row or a slant. */
export function BoardCells({ view }: { view: BoardView }): VNode {
  return (
    <div class="unseen">
      <table aria-label={fourText.speech.board}>
        <thead>
          <tr>
            <td />
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {fourText.speech.column(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ROWS.toReversed().map((row) => (
            <tr key={row}>
              <th scope="row">{fourText.speech.row(row + 1)}</th>
              {COLUMNS.map((column) => (
                <td key={column}>{describeCell(view, column, row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
