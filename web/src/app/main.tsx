import type { VNode } from "preact";
import { LocationProvider, Route } from "preact-iso";
import { SEED_CACHES } from "#features/solo/seeds";
import { sendUnsentMoves } from "#games/four/room/unsentMoves";
import { SOLO_GAMES } from "#generated/types/constants";
import type { SoloGame } from "#generated/types/replay";
import { loadArcade } from "#lib/api/arcade";
import { watchIdentity } from "#lib/api/identity";
import { PreviewDrawer } from "#lib/listings/previewDrawer";
import { keepDelivering } from "#lib/runs/outbox";
import { GAMES } from "#lib/site/games";
import { workOffline } from "#lib/site/updates";
import { LazyPreview } from "./LazyPreview";
import { type Page, page, SiteRouter } from "./routing";
import { ArcadeGate, ofGame } from "./shell/ArcadeGate";
import { IdentityGate } from "./shell/IdentityGate";
import { mount } from "./shell/mount";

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
const coachRules = () => import("#games/blocks/coach/rules");
const BlocksReview = page(
  async () => (await import("#games/blocks/review/ReviewPage")).ReviewPage,
  coachRules,
);
const Drills = page(
  async () => (await import("#games/blocks/drills/DrillsPage")).DrillsPage,
  coachRules,
);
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

const VersusScreen = page(
  async () => (await import("./versus/MatchProjector")).MatchProjector,
  versusRules,
);

const Console = page(async () => (await import("#features/host/ConsolePage")).ConsolePage);
const JoinScreen = page(async () => (await import("#features/host/JoinScreen")).JoinScreen);
const Tournaments = page(async () => (await import("#features/tournaments/ListPage")).ListPage);
const Tournament = page(
  async () => (await import("#features/tournaments/TournamentPage")).TournamentPage,
);
const TournamentScreen = page(
  async () => (await import("#features/tournaments/projector/ProjectorPage")).ProjectorPage,
);
const Contest = page(async () => (await import("./ContestPage")).ContestPage);
const Welcome = page(async () => (await import("./entry/WelcomePage")).WelcomePage);
const NotFound = page(async () => (await import("./NotFoundPage")).NotFoundPage);

function routesOf(game: SoloGame): VNode[] {
  const path = `/${GAMES[game].slug}`;
  return [
    <Route path={path} component={ofGame(game, SOLO_PAGES[game])} />,
    <Route path={`${path}/versus`} component={ofGame(game, VersusLobby)} game={game} />,
    <Route path={`${path}/computer`} component={ofGame(game, VersusComputer)} game={game} />,
  ];
}

void loadArcade();
workOffline();
watchIdentity();
keepDelivering();
sendUnsentMoves();
mount(
  <LocationProvider>
    <IdentityGate>
      <ArcadeGate>
        <PreviewDrawer.Provider value={LazyPreview}>
          <SiteRouter>
            <Route path="/" component={Hub} />
            {SOLO_GAMES.flatMap(routesOf)}
            <Route path="/blocks/review" component={ofGame("blocks", BlocksReview)} />
            <Route path="/blocks/drills" component={ofGame("blocks", Drills)} />
            <Route path="/versus/replay" component={VersusReplay} />
            <Route path="/versus/:id/replay" component={VersusReplay} />
            <Route path="/versus/:id/screen" component={VersusScreen} />
            <Route path="/versus/:id" component={VersusRoom} />
            <Route path="/leaderboards" component={Leaderboards} />
            <Route path="/players/:id" component={Profile} />
            <Route path="/tournaments" component={Tournaments} />
            <Route path="/tournaments/:id" component={Tournament} />
            <Route path="/tournaments/:id/screen" component={TournamentScreen} />
            <Route path="/tournaments/:id/play" component={Contest} />
            <Route path="/t/:id" component={Tournament} enters />
            <Route path="/host" component={Console} />
            <Route path="/host/join" component={JoinScreen} />
            <Route path="/welcome" component={Welcome} />
            <Route path="/four" component={ofGame("four", Lobby)} />
            <Route path="/four/local" component={ofGame("four", Local)} />
            <Route path="/four/computer" component={ofGame("four", Computer)} />
            <Route path="/four/puzzles" component={ofGame("four", Puzzles)} />
            <Route path="/four/analysis" component={ofGame("four", Analysis)} />
            <Route path="/four/review" component={ofGame("four", Review)} />
            <Route path="/four/players/:id" component={Profile} />
            <Route path="/four/:id" component={Room} />
            <Route default component={NotFound} />
          </SiteRouter>
        </PreviewDrawer.Provider>
      </ArcadeGate>
    </IdentityGate>
  </LocationProvider>,
);
