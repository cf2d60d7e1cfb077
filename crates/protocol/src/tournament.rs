//! Tournaments and contests.

mod requests;
mod state;
mod viewer;

pub use self::requests::{
    NewEntry, NewTournament, TournamentAction, TournamentEstimate, TournamentTerms, contest_modes,
};
pub use self::state::{
    ContestResult, PairingResult, TeamRow, TournamentList, TournamentPairing, TournamentRecord,
    TournamentStanding, TournamentState, TournamentSummary,
};
pub use self::viewer::{
    ContestTry, NextStep, PermittedAction, TournamentClock, TournamentEntry, TournamentView,
    TournamentViewer, TryReceipt,
};
