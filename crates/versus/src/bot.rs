//! Computer players. They press keys and send stretches, just as people do.

mod blocks;
mod level;
mod sand;

use plummet_blocks::Handling;
use plummet_replay::{Replay, Rng, SoloGame, Tape};
use plummet_room::Millis;

pub use self::level::{Level, Skill};
use crate::{Arena, Bulletin, Client, Cursor, Play, VersusGame};

/// A game that the computer can play.
pub trait BotGame: VersusGame {
    /// What a bot remembers from one input to the next.
    type Pilot: Send;

    fn pilot(skill: Skill, rng: Rng) -> Self::Pilot;

    /// The inputs to make at `now`, and how long to wait before the next.
    fn steer(&self, pilot: &mut Self::Pilot, now: u32) -> (Vec<Self::Input>, u32);
}

/// `millis`, give or take an eighth. Without this, two bots would play alike and always tie.
fn jittered(millis: u32, rng: &mut Rng) -> u32 {
    millis - millis / 8 + rng.below(millis as usize / 4) as u32
}

/// The computer in one seat, at either game.
pub struct Bot {
    seat: usize,
    cursor: Cursor,
    player: Box<dyn AnyBotClient>,
}

impl Bot {
    pub fn new(game: SoloGame, seat: usize, skill: Skill, seed: u64) -> Bot {
        let player: Box<dyn AnyBotClient> = match game {
            SoloGame::Blocks => Box::new(BotClient::<plummet_blocks::Game>::new(skill, seed)),
            SoloGame::Sand => Box::new(BotClient::<plummet_sand::Game>::new(skill, seed)),
        };
        Bot { seat, cursor: Cursor::playing_alone(seat), player }
    }

    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Takes in the arena's next bulletin. This is quick, so it can be done under the arena's lock.
    pub fn listen(&mut self, arena: &Arena, now: Millis) {
        if let Some(bulletin) = arena.bulletin(&mut self.cursor, now) {
            self.player.hear(bulletin, arena.is_fast_forwarding(), now);
        }
    }

    /// Plays up to `now`. This is the slow part, and so does not borrow the arena.
    pub fn think(&mut self, now: Millis) -> Option<Play> {
        self.player.play(now)
    }

    pub fn take_turn(&mut self, arena: &mut Arena, now: Millis) {
        self.listen(arena, now);
        if let Some(play) = self.think(now) {
            arena.play(self.seat, &play, now);
        }
    }
}

trait AnyBotClient: Send {
    fn hear(&mut self, bulletin: Bulletin, is_fast_forward: bool, now: Millis);
    fn play(&mut self, now: Millis) -> Option<Play>;
}

struct BotClient<Game: BotGame> {
    client: Client<Game>,
    skill: Skill,
    rng: Rng,
    pilot: Game::Pilot,
    /// When it next moves, on the round's clock.
    next_move: u32,
    is_fast_forward: bool,
}

impl<Game: BotGame> BotClient<Game> {
    fn new(skill: Skill, seed: u64) -> BotClient<Game> {
        let (client, mut rng) = (Client::new(0, Handling::default()), Rng::new(seed));
        let pilot = Game::pilot(skill, rng.fork());
        BotClient { client, skill, pilot, rng, next_move: 0, is_fast_forward: false }
    }
}

impl<Game: BotGame> AnyBotClient for BotClient<Game> {
    fn hear(&mut self, bulletin: Bulletin, is_fast_forward: bool, now: Millis) {
        if bulletin.handback.is_some() || self.is_fast_forward != is_fast_forward {
            let skill = if is_fast_forward { self.skill.for_fast_forward() } else { self.skill };
            self.pilot = Game::pilot(skill, self.rng.fork());
            self.is_fast_forward = is_fast_forward;
        }
        if let Some(handback) = &bulletin.handback {
            self.next_move = handback.stretch.until;
        }
        self.client.hear(bulletin, now);
    }

    fn play(&mut self, now: Millis) -> Option<Play> {
        let clock = self.client.clock(now);
        while self.next_move <= clock {
            let own = self.client.advance_own(self.next_move)?;
            let (inputs, wait) = own.tape.game().steer(&mut self.pilot, self.next_move);
            inputs.into_iter().for_each(|input| own.apply(input));
            self.next_move += wait;
        }
        self.client.advance_own(clock)?.tape.take_events();
        self.client.flush()
    }
}

/// A solo game as the computer plays it, until it ends or `millis` have passed.
pub fn exhibition<Game: BotGame>(
    seed: u64,
    setup: Game::Setup,
    skill: Skill,
    millis: u32,
) -> Replay<Game> {
    let (mut tape, mut pilot) =
        (Tape::<Game>::blank(seed, setup), Game::pilot(skill, Rng::new(seed)));
    while !tape.game().is_finished() && tape.now_ms() < millis {
        let (inputs, wait) = tape.game().steer(&mut pilot, tape.now_ms());
        inputs.into_iter().for_each(|input| tape.apply(input));
        tape.advance_to(tape.now_ms() + wait);
        tape.take_events();
    }
    tape.replay().clone()
}
