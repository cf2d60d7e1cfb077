//! Live matches of Block Fall and Sandtris.
//!
//! Each [`Client`] plays its own board at once, and sends the inputs on. The [`Arena`] plays every
//! board again, hands out garbage, decides the rounds and writes a [`Bulletin`] for each watcher. A
//! [`Bot`] is a client that the computer plays. None of them has a clock or a socket, so the same
//! three run in the server, in a Web Worker and in simulations.
//!
//! ```
//! use plummet_replay::SoloGame;
//! use plummet_versus::{Arena, Cursor, Level, Bot};
//!
//! let mut arena = Arena::new(SoloGame::Blocks, 2, 1, 7);
//! let mut bot = Bot::new(SoloGame::Blocks, 0, Level::BEST.on_a_budget(), 1);
//! arena.begin(0);
//! for now in (0..10_000).step_by(100) {
//!     bot.take_turn(&mut arena, now);
//! }
//! let bulletin = arena.bulletin(&mut Cursor::watching(), 10_000).expect("news");
//! assert!(!bulletin.boards[0].stretch.log.is_empty());
//! ```

mod arena;
mod bot;
mod client;
mod ending;
mod figures;
mod file;
mod game;
mod limits;
mod playback;
mod result;
pub mod room;
mod wire;

pub use arena::{Arena, Cursor};
pub use bot::{Bot, BotGame, Level, Skill, exhibition};
pub use client::Client;
pub use figures::{BoardFigures, MatchFigures};
pub use file::{MatchDetails, MatchFile, MatchReplay, RoundReplay};
pub use game::VersusGame;
pub use limits::is_large;
pub use playback::Playback;
pub use plummet_blocks::{MatchRules, Preset, RuleChoice, RuleError};
pub use result::{BoardProgress, Departure, MatchResult};
pub use wire::{
    Aim, Attack, BoardNews, Bulletin, Cause, Handback, Opening, Play, Score, Stretch, Targeting,
};

// The names that the first release used.
pub use {Bot as Robot, BotGame as Piloted, VersusGame as Contender};
