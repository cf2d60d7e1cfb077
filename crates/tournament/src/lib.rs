//! Tournaments: who plays whom, and who is winning. It knows no game, and has no I/O and no clock.
//!
//! A [`Tournament`] is its [`Rules`] and its [`Event`]s. Questions such as [`Tournament::join`] and
//! [`Tournament::next_events`] return events, which the caller stores and then applies.
//!
//! ```
//! use plummet_tournament::{Circumstances, Format, Moment, Rules, Tournament};
//!
//! let (mut cup, now) = (Tournament::new(Rules::usual(Format::Knockout), 0), Moment::default());
//! for player in ["ada", "bo", "cy"] {
//!     cup.apply_all(&cup.join(player, 1500, None)?, now);
//! }
//! cup.apply_all(&cup.start()?, now);
//! let later = Moment { uptime: 5_000, ..now };
//! cup.apply_all(&cup.next_events(&Circumstances::all_present(later)), later);
//! // The top seed has a bye.
//! assert_eq!(cup.ready_games(later.uptime)[0].players, ["cy", "bo"]);
//! # Ok::<(), plummet_tournament::Refusal>(())
//! ```

mod apply;
mod commands;
mod event;
mod pairing;
mod progress;
mod rules;
mod standings;
mod state;

pub use commands::Refusal;
pub use event::{Ending, Event, GameResult, Moment, Outcome, Score};
pub use progress::{Circumstances, ReadyGame};
pub use rules::{Format, Rules};
pub use standings::{Standing, TeamStanding};
pub use state::{Entrant, EntrantStatus, Game, Pairing, Tournament, Try};
