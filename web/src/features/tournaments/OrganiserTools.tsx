import { CalendarClock, Flag, type LucideIcon, Pause, Pencil, Play, Repeat } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TournamentAction, TournamentView } from "#generated/types/protocol";
import { useRequest } from "#lib/api/useRequest";
import { AddFourBot } from "#lib/bot/AddFourBot";
import { commonText } from "#lib/text/common";
import { messageOf } from "#lib/text/format";
import { tournamentText } from "#lib/text/tournaments";
import { Button } from "#lib/ui/Button";
import { Confirm } from "#lib/ui/Confirm";
import { FormDialog } from "#lib/ui/FormDialog";
import { showToast } from "#lib/ui/Toast";
import { organise } from "./requests";
import { permits } from "./stage";

const text = tournamentText.organiser;

interface OrganiserProps {
  readonly tournament: TournamentView;
  readonly onChange: (tournament: TournamentView) => void;
}

/** The buttons that take one tap. Each appears only when the server would agree to it. */
export function OrganiserButtons({ tournament, onChange }: OrganiserProps): VNode {
  const { run } = useRequest();
  const button = (
    action: "start" | "hold" | "release" | "repeat",
    icon: LucideIcon,
  ): VNode | false => {
    const act = (): Promise<void> =>
      organise(tournament.id, { action }).then(onChange, (error: unknown) =>
        showToast(messageOf(error)),
      );
    return (
      permits(tournament, action) && (
        <Button tone={action === "hold" ? "plain" : "primary"} icon={icon} onClick={() => run(act)}>
          {text[action]}
        </Button>
      )
    );
  };
  return (
    <>
      {button("start", Play)}
      {button("hold", Pause)}
      {button("release", Play)}
      {button("repeat", Repeat)}
    </>
  );
}

export function OrganiserTools({ tournament, onChange }: OrganiserProps): VNode {
  const [dialog, setDialog] = useState<"schedule" | "end" | "rename">();
  const close = (): void => setDialog(undefined);
  const isWaiting = tournament.status === "waiting";
  const act = (action: TournamentAction): Promise<void> =>
    organise(tournament.id, action).then(onChange);

  return (
    <section class="card stack" aria-label={text.heading}>
      <h2 class="caption">{text.heading}</h2>
      <div class="row">
        {isWaiting && !permits(tournament, "start") && (
          <Button tone="primary" icon={Play} aria-disabled>
            {text.start}
          </Button>
        )}
        <OrganiserButtons tournament={tournament} onChange={onChange} />
        {permits(tournament, "schedule") && (
          <Button icon={CalendarClock} onClick={() => setDialog("schedule")}>
            {text.schedule}
          </Button>
        )}
        {permits(tournament, "add_bots") && (
          <AddFourBot add={(level) => act({ action: "add_bots", level, count: null })} />
        )}
        {permits(tournament, "end") && (
          <Button icon={Flag} onClick={() => setDialog("end")}>
            {isWaiting ? text.cancel : text.end}
          </Button>
        )}
        {permits(tournament, "rename") && (
          <Button icon={Pencil} onClick={() => setDialog("rename")}>
            {text.rename}
          </Button>
        )}
      </div>
      <p class="muted">
        {isWaiting && !permits(tournament, "start") ? text.needsPlayers : text.hint}
      </p>
      {dialog === "schedule" && (
        <ScheduleDialog
          at={tournament.starts_at}
          onSave={(at) => act({ action: "schedule", at }).then(close)}
          onClose={close}
        />
      )}
      {dialog === "rename" && (
        <FormDialog
          title={text.rename}
          action={commonText.save}
          onSubmit={({ name = "" }) => act({ action: "rename", name }).then(close)}
          onClose={close}
        >
          <input
            class="text-input"
            name="name"
            dir="auto"
            autocomplete="off"
            required
            aria-label={tournamentText.create.name}
            defaultValue={tournament.name}
          />
        </FormDialog>
      )}
      {dialog === "end" && (
        <Confirm
          action={isWaiting ? text.cancel : text.end}
          note={isWaiting ? text.cancelNote : text.endNote}
          subject={tournament.name}
          onYes={() => act({ action: "end" })}
          onClose={close}
        />
      )}
    </section>
  );
}

/** A time as a `datetime-local` field holds it. */
function localTime(millis: number): string {
  return new Date(millis - new Date(millis).getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16);
}

interface ScheduleDialogProps {
  readonly at: number | null;
  readonly onSave: (at: number | null) => Promise<void>;
  readonly onClose: () => void;
}

function ScheduleDialog({ at, onSave, onClose }: ScheduleDialogProps): VNode {
  const [initial] = useState(() => localTime(at ?? Date.now() + 5 * 60_000));
  const unschedule = (): Promise<void> =>
    onSave(null).catch((error: unknown) => showToast(messageOf(error)));
  return (
    <FormDialog
      title={text.schedule}
      action={commonText.save}
      onSubmit={({ when = "" }) => onSave(new Date(when).getTime())}
      onClose={onClose}
      alternative={
        at === null ? undefined : <Button onClick={unschedule}>{text.unschedule}</Button>
      }
    >
      <label class="text-field">
        <span class="caption">{text.when}</span>
        <input
          class="text-input"
          type="datetime-local"
          name="when"
          required
          defaultValue={initial}
        />
      </label>
    </FormDialog>
  );
}
