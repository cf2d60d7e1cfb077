import { UserRoundX } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Challenge, ChallengeAction } from "#generated/types/protocol";
import { call } from "#lib/api/api";
import { me } from "#lib/api/identity";
import { useRequest } from "#lib/api/useRequest";
import { SOUNDS } from "#lib/audio/notifications";
import { SoundPlayer } from "#lib/audio/soundPlayer";
import { isVisible } from "#lib/browser/attention";
import { isMuted, mute } from "#lib/chat/mutes";
import { labelOf, mention } from "#lib/names/names";
import { gamePath, isProjectorPath } from "#lib/site/paths";
import { challengeText } from "#lib/text/challenges";
import { commonText } from "#lib/text/common";
import { messageOf } from "#lib/text/format";
import { Button, IconButton, LinkButton } from "#lib/ui/Button";
import { PageNotice } from "#lib/ui/PageNotice";
import { showToast } from "#lib/ui/Toast";
import { awaited, describeRefusal, setAwaited, termsOf } from "./challenges";

const text = challengeText.notice;

interface ChallengeNoticeProps {
  readonly challenges: readonly Challenge[];
  /** The player is in the middle of an online match, which nothing is to disturb. */
  readonly isInMatch: boolean;
}

/** Brings challenges to any page, and takes their sender to the game once one is accepted. */
export function ChallengeNotice({ challenges, isInMatch }: ChallengeNoticeProps): VNode | null {
  const { path, route } = useLocation();
  const own = challenges.filter(({ from }) => from.id === me.value?.id);
  const incoming = challenges.filter(
    (it) => !own.includes(it) && it.status === "open" && !isMuted(it.from.id),
  );
  const answered = own.find(({ id, status }) => status !== "open" && awaited.value.includes(id));
  const [waiting, first] = [own.find(({ status }) => status === "open"), incoming[0]];
  const isHidden = isInMatch || isProjectorPath(path);
  // A hidden tab would take the seat from the one in use.
  const canGo = !isHidden && isVisible.value;

  // The player may have reloaded since they sent it, or sent it from another tab.
  useEffect(() => waiting && setAwaited(waiting.id, true), [waiting?.id]);

  useEffect(() => {
    if (!answered) return;
    const [place, refusal] = [gamePath(answered.game, answered.id), describeRefusal(answered)];
    if (answered.status === "accepted" && path !== place) {
      new SoundPlayer(answered.game).play(SOUNDS.start);
      if (!canGo) return;
      route(place);
    }
    if (refusal && !isHidden) showToast(refusal);
    setAwaited(answered.id, false);
  }, [answered?.id, canGo]);

  useEffect(() => {
    if (first && !isHidden) new SoundPlayer(first.game).play(SOUNDS.start);
  }, [first?.id, isHidden]);

  if (answered?.status === "accepted" && !isProjectorPath(path)) {
    return (
      <PageNotice
        label={text.label}
        game={answered.game}
        news={text.accepted(mention(answered.to))}
      >
        <LinkButton tone="primary" href={gamePath(answered.game, answered.id)}>
          {commonText.play}
        </LinkButton>
      </PageNotice>
    );
  }
  if (isHidden) return null;
  if (first) return <Incoming key={first.id} challenge={first} others={incoming.length - 1} />;
  return waiting ? <Outgoing key={waiting.id} challenge={waiting} /> : null;
}

function useAnswer({ id, game }: Challenge): (body: ChallengeAction) => Promise<void> {
  const { route } = useLocation();
  const { run } = useRequest();
  return (body) =>
    run(() =>
      call("POST /challenges/{id}/actions", { path: { id }, body }).then(
        () => body.action === "accept" && route(gamePath(game, id)),
        (error: unknown) => showToast(messageOf(error)),
      ),
    );
}

function Incoming({ challenge, others }: { challenge: Challenge; others: number }): VNode {
  const answer = useAnswer(challenge);
  const news = text.incoming(mention(challenge.from), termsOf(challenge));
  return (
    <PageNotice
      label={text.label}
      game={challenge.game}
      news={others > 0 ? text.andMore(news, others) : news}
      hint={text.pauseToAnswer}
    >
      <Button tone="primary" onClick={() => answer({ action: "accept" })}>
        {text.accept}
      </Button>
      <Button onClick={() => answer({ action: "decline" })}>{text.decline}</Button>
      <IconButton
        icon={UserRoundX}
        label={text.mute(labelOf(challenge.from))}
        onClick={() => mute(challenge.from)}
      />
    </PageNotice>
  );
}

function Outgoing({ challenge }: { challenge: Challenge }): VNode {
  const answer = useAnswer(challenge);
  return (
    <PageNotice
      label={text.label}
      game={challenge.game}
      news={text.outgoing(mention(challenge.to))}
    >
      <Button onClick={() => answer({ action: "withdraw" })}>{text.withdraw}</Button>
    </PageNotice>
  );
}
