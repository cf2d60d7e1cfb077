import { Check, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import type { ClassName } from "#generated/types/protocol";
import { hostText } from "#lib/text/host";
import { Button } from "#lib/ui/Button";
import "./class-list.css";

interface ClassNamesProps {
  readonly names: readonly ClassName[];
  readonly onPerson: (id: string) => void;
  readonly onEdit: () => void;
}

/** The class list as a register. A name that has been picked leads to its player, where it can be freed. */
export function ClassNames({ names, onPerson, onEdit }: ClassNamesProps): VNode {
  const text = hostText.classList;
  return (
    <>
      <h3 class="caption">
        {text.picked(names.filter(({ player }) => player).length, names.length)}
      </h3>
      <ul class="register">
        {names.map(({ name, player }) => (
          <li key={name}>
            {player ? (
              <Button icon={Check} onClick={() => onPerson(player.id)}>
                <bdi class="one-line" translate={false}>
                  {name}
                </bdi>
              </Button>
            ) : (
              <bdi class="one-line muted" title={text.free} translate={false}>
                {name}
              </bdi>
            )}
          </li>
        ))}
      </ul>
      <Button icon={Pencil} onClick={onEdit}>
        {text.change}
      </Button>
    </>
  );
}
