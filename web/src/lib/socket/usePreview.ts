import { useEffect, useState } from "preact/hooks";
import type { RoomGame } from "#generated/types/protocol";
import type { Bulletin } from "#generated/types/versus";
import { isVisible } from "#lib/browser/attention";
import { socket } from "./socket";
import { previewTopic } from "./topics";

/** A game as it now is, without being at it. A hidden page asks for nothing. */
export function usePreview(
  id: string,
  onBulletin?: (bulletin: Bulletin) => void,
): RoomGame | undefined {
  const [game, setGame] = useState<RoomGame>();
  useEffect(() => {
    if (!isVisible.value) return;
    const subscription = socket.subscribe(previewTopic(id), {
      onMessage(message) {
        if (message.type !== "preview") return;
        if (message.state) setGame(message.state);
        if (message.bulletin) onBulletin?.(message.bulletin);
      },
    });
    return () => subscription.close();
  }, [id, isVisible.value]);
  return game;
}
