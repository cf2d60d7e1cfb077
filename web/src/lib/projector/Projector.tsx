import { Maximize } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { OnlineGame } from "#generated/types/protocol";
import { ConnectionNotice } from "#lib/socket/ConnectionNotice";
import { socket } from "#lib/socket/socket";
import { projectorText } from "#lib/text/projector";
import { BackButton, type BackTarget } from "#lib/ui/BackButton";
import { IconButton } from "#lib/ui/Button";
import "./projector.css";

interface ProjectorProps {
  readonly back: BackTarget;
  readonly title: ComponentChildren;
  /** The game whose accent colour it takes. */
  readonly game?: OnlineGame;
  /** Figures and buttons for the end of the header. */
  readonly tools: ComponentChildren;
  /** The two halves of the screen. */
  readonly children: ComponentChildren;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

/** The frame of a page that a room watches together. It fills the screen, and never scrolls. */
export function Projector({ back, title, game, tools, children }: ProjectorProps): VNode {
  return (
    <main class="projector" data-game={game}>
      <header>
        <BackButton {...back} />
        <h1 class="one-line">{title}</h1>
        {tools}
        {document.fullscreenEnabled && (
          <IconButton icon={Maximize} label={projectorText.fullScreen} onClick={toggleFullScreen} />
        )}
      </header>
      {children}
      <ConnectionNotice problem={socket.connectionProblem.value} />
    </main>
  );
}
