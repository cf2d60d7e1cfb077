import type { VNode } from "preact";
import type { Player } from "#generated/types/room";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { projectorText } from "#lib/text/projector";
import { Waiting } from "#lib/ui/Waiting";

/** Columns and rows. The names keep their places until a grid is full, and past the last the oldest go. */
const GRIDS = [
  [2, 6],
  [3, 10],
  [3, 13],
  [4, 16],
  [5, 20],
] as const;

/** Roughly, in letters of average width. */
export function widthOf(label: string): number {
  const count = (letters: RegExp): number => label.match(letters)?.length ?? 0;
  return label.length + 0.3 * count(/\p{Lu}/gu) + 0.5 * count(/[mw]/gi) + count(/[\u2e80-\ud7ff]/g);
}

interface NameGridProps<Person> {
  readonly label: string;
  /** In the order of arrival. */
  readonly people: readonly Person[];
  /** Goes before a name. */
  readonly markOf?: (person: Person) => VNode;
  readonly onChoose?: (person: Person) => void;
}

/** The names of those who have arrived, each as large as there is room for. */
export function NameGrid<Person extends Player>({
  label,
  people,
  markOf,
  onChoose,
}: NameGridProps<Person>): VNode {
  const [columns, rows] =
    GRIDS.find(([across, down]) => people.length <= across * down) ?? GRIDS[4];
  return (
    <section class="arrivals" aria-label={label}>
      {people.length === 0 && (
        <div class="nobody-yet">
          <Waiting />
          <p>{projectorText.waiting}</p>
        </div>
      )}
      <ul style={{ "--columns": String(columns), "--rows": String(rows) }}>
        {people.slice(-columns * rows).map((person) => (
          <li key={person.id}>
            <button
              type="button"
              style={{ "--length": String(widthOf(labelOf(person)) + (markOf ? 2 : 0)) }}
              disabled={!onChoose}
              onClick={() => onChoose?.(person)}
            >
              {markOf?.(person)}
              <Name label={labelOf(person)} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
