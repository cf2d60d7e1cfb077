import { Trash2, UserRoundCog } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FeedLine, Report } from "#generated/types/protocol";
import type { Player } from "#generated/types/room";
import { call } from "#lib/api/api";
import { useRequest } from "#lib/api/useRequest";
import { showRoomNumber } from "#lib/listings/codes";
import { labelOf, mention } from "#lib/names/names";
import { titleOf } from "#lib/site/games";
import { facts, formatWhen } from "#lib/text/format";
import { hostText } from "#lib/text/host";
import { Button } from "#lib/ui/Button";
import { Dialog } from "#lib/ui/Dialog";
import { Pending } from "#lib/ui/Pending";
import { Problem } from "#lib/ui/Problem";
import { act, useConsole } from "../news";
import { Row } from "../Row";
import "./chat-tab.css";

const text = hostText.chat;

/** A line or a name, from the feed or from a report. */
interface Item {
  readonly player: Player;
  readonly words: string;
  readonly detail: string;
  readonly lineId: number | null;
  readonly reportId?: number;
}

function ofLine({ id, at, player, text: words, game, room }: FeedLine): Item {
  const place = game && room ? facts(titleOf(game), showRoomNumber(room)) : text.lobby;
  return { player, words, detail: facts(place, formatWhen(at)), lineId: id };
}

function ofReport({ id, player, line_id, text: words, reporters }: Report): Item {
  const detail = facts(
    line_id === null && text.reportedName,
    text.reportedBy(reporters.map(mention)),
  );
  const isPresentName = line_id === null && words === player.name;
  return { player, words: isPresentName ? "" : words, detail, lineId: line_id, reportId: id };
}

interface Props {
  readonly onPerson: (id: string) => void;
}

export function ChatTab({ reports, onPerson }: Props & { reports: readonly Report[] }): VNode {
  const feed = useConsole(() => call("GET /host/chat"));
  const [chosen, choose] = useState<Item>();
  const row = (item: Item, game?: FeedLine["game"]): VNode => (
    <Row
      key={item.reportId ?? item.lineId}
      title={<Words item={item} />}
      detail={item.detail}
      game={game}
      onClick={() => choose(item)}
    />
  );
  return (
    <>
      {reports.length > 0 && (
        <section class="card stack reports" aria-label={text.reports}>
          <h2 class="caption">{text.reports}</h2>
          <ul class="console-list">{reports.map((report) => row(ofReport(report)))}</ul>
        </section>
      )}
      <section class="card stack" aria-label={text.feed}>
        <h2 class="caption">{text.feed}</h2>
        <Pending loaded={feed} />
        {feed.value?.lines.length === 0 && <p class="muted">{text.empty}</p>}
        <ul class="console-list">
          {feed.value?.lines.map((line) => row(ofLine(line), line.game))}
        </ul>
      </section>
      {chosen && <ItemDialog item={chosen} onPerson={onPerson} onClose={() => choose(undefined)} />}
    </>
  );
}

function Words({ item }: { item: Item }): VNode {
  return (
    <span class="said">
      <b>
        <bdi translate={false}>{labelOf(item.player)}</bdi>
      </b>{" "}
      <bdi>{item.words}</bdi>
    </span>
  );
}

function ItemDialog({
  item,
  onPerson,
  onClose,
}: Props & { item: Item; onClose: () => void }): VNode {
  const { player, lineId, reportId } = item;
  const { problem, run } = useRequest();
  const remove = (
    route: "DELETE /host/chat/{id}" | "DELETE /host/reports/{id}",
    id: number,
  ): Promise<void> => run(() => act(call(route, { path: { id } })).then(onClose));
  return (
    <Dialog title={lineId === null ? text.reportedName : text.line} onClose={onClose}>
      <p class="quoted">
        <Words item={item} />
      </p>
      <p class="muted">{item.detail}</p>
      <Problem text={problem} />
      <div class="row">
        {lineId !== null && (
          <Button
            tone="danger"
            icon={Trash2}
            onClick={() => remove("DELETE /host/chat/{id}", lineId)}
          >
            {text.remove}
          </Button>
        )}
        <Button
          icon={UserRoundCog}
          onClick={() => {
            // A line may still have to be removed afterwards.
            if (lineId === null) onClose();
            onPerson(player.id);
          }}
        >
          {text.dealWith}
        </Button>
        {reportId !== undefined && (
          <Button onClick={() => remove("DELETE /host/reports/{id}", reportId)}>
            {text.dismiss}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
