import type { VNode } from "preact";
import { LocationProvider, Route } from "preact-iso";
import { SEED_CACHES } from "#features/solo/seeds";
import { sendUnsentMoves } from "#games/four/room/unsentMoves";
import { SOLO_GAMES } from "#generated/types/constants";
import type { SoloGame } from "#generated/types/replay";
import { watchIdentity } from "#lib/api/identity";
import { keepDelivering } from "#lib/runs/outbox";
import { GAMES } from "#lib/site/games";
import { workOffline } from "#lib/site/updates";
import { type Page, page, SiteRouter } from "./routing";
import { IdentityGate } from "./shell/IdentityGate";
import { mount } from "./shell/mount";
import { RematchListener } from "./shell/RematchListener";

const fourRules = () => import("#games/four/rules");

/** Fetches a solo game's first seeds beside its code, so that a quick first tap is ranked too. */
async function withSeeds<Code>(game: SoloGame, code: () => Promise<Code>): Promise<Code> {
  return (await Promise.all([code(), SEED_CACHES[game].prepare()]))[0];
}

const Hub = page(async () => (await import("./Hub")).Hub);
const SOLO_PAGES: Readonly<Record<SoloGame, Page<object>>> = {
  blocks: page(
    () => withSeeds("blocks", async () => (await import("#games/blocks/BlocksPage")).BlocksPage),
    () => import("#games/blocks/rules"),
  ),
  sand: page(
    () => withSeeds("sand", async () => (await import("#games/sand/SandPage")).SandPage),
    () => import("#games/sand/rules"),
  ),
};
const localCode = async (): Promise<Page<object>> =>
  (await import("#games/four/LocalPage")).LocalPage;
const Lobby = page(async () => {
  // A game on one device is fetched with the lobby, so that it opens even if the server goes away.
  const [{ FourLobby }] = await Promise.all([import("#games/four/lobby/FourLobby"), localCode()]);
  return FourLobby;
}, fourRules);
const Profile = page(async () => (await import("#features/players/ProfilePage")).ProfilePage);
const Leaderboards = page(
  async () => (await import("#features/ranks/LeaderboardPage")).LeaderboardPage,
);
const Local = page(localCode, fourRules);
const Computer = page(
  async () => (await import("#games/four/lobby/QueueingComputerPage")).QueueingComputerPage,
  fourRules,
);
const Puzzles = page(
  async () => (await import("#games/four/study/PuzzlesPage")).PuzzlesPage,
  fourRules,
);
const Analysis = page(
  async () => (await import("#games/four/study/AnalysisPage")).AnalysisPage,
  fourRules,
);
const Review = page(
  async () => (await import("#games/four/study/ReviewPage")).ReviewPage,
  fourRules,
);
const Room = page(async () => (await import("#games/four/room/RoomPage")).RoomPage, fourRules);

const versusRules = () => import("#features/versus/rules");
const VersusLobby = page(async () => (await import("./versus/VersusLobby")).VersusLobby);
const VersusComputer = page(async () => (await import("./versus/pages")).Computer, versusRules);
const VersusRoom = page(async () => (await import("./versus/pages")).Room, versusRules);
const VersusReplay = page(async () => (await import("./versus/pages")).Replay, versusRules);

const NotFound = page(async () => (await import("./NotFoundPage")).NotFoundPage);

function routesOf(game: SoloGame): VNode[] {
  const path = `/${GAMES[game].slug}`;
  return [
    <Route path={path} component={SOLO_PAGES[game]} />,
    <Route path={`${path}/versus`} component={VersusLobby} game={game} />,
    <Route path={`${path}/computer`} component={VersusComputer} game={game} />,
  ];
}

workOffline();
watchIdentity();
keepDelivering();
sendUnsentMoves();
mount(
  <LocationProvider>
    <IdentityGate>
      <SiteRouter>
        <Route path="/" component={Hub} />
        {SOLO_GAMES.flatMap(routesOf)}
        <Route path="/versus/replay" component={VersusReplay} />
        <Route path="/versus/:id/replay" component={VersusReplay} />
        <Route path="/versus/:id" component={VersusRoom} />
        <Route path="/leaderboards" component={Leaderboards} />
        <Route path="/players/:id" component={Profile} />
        <Route path="/four" component={Lobby} />
        <Route path="/four/local" component={Local} />
        <Route path="/four/computer" component={Computer} />
        <Route path="/four/puzzles" component={Puzzles} />
        <Route path="/four/analysis" component={Analysis} />
        <Route path="/four/review" component={Review} />
        <Route path="/four/players/:id" component={Profile} />
        <Route path="/four/:id" component={Room} />
        <Route default component={NotFound} />
      </SiteRouter>
      <RematchListener />
    </IdentityGate>
  </LocationProvider>,
);
