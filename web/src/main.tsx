import type { VNode } from "preact";
import { LocationProvider, lazy, Route, Router } from "preact-iso";
import { mount, Trouble } from "#shared/mount";
import { LinkButton } from "#shared/ui/Button";
import { MessagePage } from "#shared/ui/MessagePage";

type Page<Props> = (props: Props) => VNode;

/** A page whose code and rules are fetched, side by side, when it is first opened. */
function page<Props>(
  code: () => Promise<Page<Props>>,
  rules?: () => Promise<{ loadRules(): Promise<unknown> }>,
): Page<Props> {
  return lazy(() =>
    Promise.all([code(), rules?.().then(({ loadRules }) => loadRules())]).then(
      ([Page]) => Page,
      (error: unknown): Page<Props> =>
        () => <Trouble error={error} />,
    ),
  );
}

const fourRules = () => import("./four/rules");

const Hub = page(async () => (await import("./hub/HubPage")).HubPage);
const Blocks = page(
  async () => (await import("./blocks/BlocksPage")).BlocksPage,
  () => import("./blocks/rules"),
);
const Sand = page(
  async () => (await import("./sand/SandPage")).SandPage,
  () => import("./sand/rules"),
);
const Lobby = page(async () => (await import("./four/LobbyPage")).LobbyPage);
const Local = page(async () => (await import("./four/LocalPage")).LocalPage, fourRules);
const Room = page(async () => (await import("./four/RoomPage")).RoomPage, fourRules);

function NotFound(): VNode {
  return (
    <MessagePage title="Nothing here" text="This address is not a game or a room. Check the link.">
      <LinkButton tone="primary" href="/">
        See all games
      </LinkButton>
    </MessagePage>
  );
}

mount(
  <LocationProvider>
    <Router>
      <Route path="/" component={Hub} />
      <Route path="/blocks" component={Blocks} />
      <Route path="/sandtris" component={Sand} />
      <Route path="/four" component={Lobby} />
      <Route path="/four/local" component={Local} />
      <Route path="/four/:id" component={Room} />
      <Route default component={NotFound} />
    </Router>
  </LocationProvider>,
);
