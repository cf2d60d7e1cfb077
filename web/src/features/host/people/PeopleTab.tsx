import { Ban, Crown, Lock, type LucideIcon, MessageSquareOff } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Person } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { Name } from "#lib/names/Name";
import { labelOf } from "#lib/names/names";
import { facts } from "#lib/text/format";
import { hostText } from "#lib/text/host";
import { Pending } from "#lib/ui/Pending";
import { useConsole } from "../news";
import { Row } from "../Row";
import { activityOf } from "./activity";
import { Rooms } from "./Rooms";

const text = hostText.people;

const MARKS: readonly (readonly [keyof typeof text.marks, LucideIcon])[] = [
  ["host", Crown],
  ["name_locked", Lock],
  ["muted", MessageSquareOff],
  ["banned", Ban],
];

interface Props {
  readonly onPerson: (id: string) => void;
}

export function PeopleTab({ onPerson }: Props): VNode {
  const [search, setSearch] = useState("");
  const loaded = useConsole(() => call("GET /host/players", { query: { search } }), search);
  const { players = [], here_count = 0, has_more } = loaded.value ?? {};
  const [here, away] = [players.filter((it) => it.here), players.filter((it) => !it.here)];
  return (
    <div class="console-columns">
      <section class="card stack" aria-label={hostText.tabs.people}>
        <input
          class="text-input"
          type="search"
          dir="auto"
          aria-label={text.search}
          placeholder={text.search}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Pending loaded={loaded} />
        {here.length > 0 && (
          <People
            title={text.here(search ? here.length : here_count)}
            people={here}
            onPerson={onPerson}
          />
        )}
        {loaded.value && !search && here_count <= 1 && <p class="muted">{text.nobodyElse}</p>}
        {away.length > 0 && <People title={text.away} people={away} onPerson={onPerson} />}
        {loaded.value && players.length === 0 && <p class="muted">{text.noMatch}</p>}
        {has_more && <p class="muted">{text.hasMore}</p>}
      </section>
      <Rooms />
    </div>
  );
}

function People({ title, people, onPerson }: Props & { title: string; people: Person[] }): VNode {
  return (
    <>
      <h2 class="caption">{title}</h2>
      <ul class="console-list in-columns">
        {people.map((person) => (
          <Row
            key={person.id}
            title={<Name label={labelOf(person)} />}
            detail={facts(person.id === me.value?.id && text.you, activityOf(person))}
            game={
              person.room?.status === "playing"
                ? person.room.game
                : (person.playing ?? person.room?.game)
            }
            onClick={() => onPerson(person.id)}
          >
            {MARKS.filter(([mark]) => person[mark]).map(([mark, Icon]) => (
              <span key={mark} data-mark={mark} title={text.marks[mark]}>
                <Icon size={18} role="img" aria-label={text.marks[mark]} />
              </span>
            ))}
          </Row>
        ))}
      </ul>
    </>
  );
}
