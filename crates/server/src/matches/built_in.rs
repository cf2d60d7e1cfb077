//! Playing for the arcade's own Four in a Row bots. Their games are found in the database, so any
//! node carries on with them. If two nodes both move, the first move stands.

use std::convert::Infallible;
use std::sync::Arc;

use plummet_four::{Action, Board, Column};
use plummet_four_solver::{Book, Level, Position, Solver};
use plummet_protocol::ProblemCode;
use plummet_room::Status;
use plummet_store::StoredPlayer;

use super::Matches;
use super::record::Match;
use super::rules::{Command, State};
use crate::base::auth;
use crate::base::built_in::{BuiltInBot, ID_RANGE};
use crate::base::error::ApiError;
use crate::base::ids::{MatchId, PlayerId};
use crate::base::ticker::TICK;
use crate::base::workers::Workers;

/// With this many games going, they take no more seats. A tournament's games open even so.
const MOST_GAMES: u32 = 64;
const MOST_GAMES_READ: u32 = 4 * MOST_GAMES;
/// A search that would take more is left to the next level down.
const NODES_PER_MOVE: u64 = 2_000_000;
/// No move is begun once a tick has used this many, which keeps them all to part of one core.
const NODES_PER_TICK: u64 = 500_000;

/// A move that a bot has to make.
struct Turn {
    game: MatchId,
    bot: BuiltInBot,
    board: Board,
}

impl Matches {
    /// Makes sure that a bot has an account and can take another seat, and returns its id.
    pub async fn admit_built_in(&self, bot: BuiltInBot) -> Result<PlayerId, ApiError> {
        if self.store.open_matches_of(ID_RANGE, MOST_GAMES).await?.len() >= MOST_GAMES as usize {
            let detail = "The arcade's bots are all playing. Try again in a moment.";
            return Err(ApiError::new(ProblemCode::Busy, detail));
        }
        let player = StoredPlayer { id: bot.id().0, name: bot.name() };
        self.store.ensure_player(&player, self.clock.wall().0).await?;
        match auth::find_account(&self.store, &bot.id()).await?.banned {
            true => Err(ApiError::new(ProblemCode::NoBots, "The host has banned that bot.")),
            false => Ok(bot.id()),
        }
    }

    /// Has a bot accept the rematch that is offered to it, if one is.
    pub async fn answer_for_built_in(
        self: &Arc<Self>,
        game: Arc<Match>,
    ) -> Result<Arc<Match>, ApiError> {
        let accept = act(Action::AcceptRematch);
        let asked = seated(&game).find(|bot| self.permits(&game, *bot, accept));
        match asked {
            Some(bot) => {
                self.command(game.id.clone(), self.admit_built_in(bot).await?, accept, None).await
            }
            None => Ok(game),
        }
    }

    pub(super) async fn play_for_built_in_bots(&self) -> Infallible {
        let (mut ticker, workers, mut solver) = (self.clock.ticker(TICK), Workers::new(), None);
        loop {
            ticker.tick().await;
            // A failure is in the log already. The solver's table is let go once no game needs it.
            solver = self.play_built_in_turns(&workers, solver).await.unwrap_or_default();
        }
    }

    async fn play_built_in_turns(
        &self,
        workers: &Workers,
        solver: Option<Solver>,
    ) -> Result<Option<Solver>, ApiError> {
        let ids = self.store.open_matches_of(ID_RANGE, MOST_GAMES_READ).await?;
        if ids.is_empty() || self.clock.is_paused() {
            return Ok(None);
        }
        let (mut games, mut turns) = (self.load_all_cached(&ids).await?, Vec::new());
        // Whoever has waited longest goes first, should the budget run out.
        games.sort_by_key(|game| game.changed_at());
        for game in &games {
            turns.extend(turn_in(game));
            for bot in seated(game) {
                let mut duties = [Action::DeclineDraw, Action::ClaimWin].map(act).into_iter();
                if let Some(command) = duties.find(|&it| self.permits(game, bot, it)) {
                    _ = self.command_without_task(&game.id, &bot.id(), command).await;
                }
            }
        }
        if turns.is_empty() {
            return Ok(solver);
        }
        let mut solver = solver.unwrap_or_else(|| Solver::new(Some(Book::built_in())));
        let think = move || (choose_moves(&mut solver, turns), solver);
        let (moves, solver) = workers.run(think).await?;
        let play = async |(Turn { game, bot, board }, column): (Turn, Column)| {
            let command = plummet_four::Command::Move { ply: board.moves().len(), column };
            // The game may have ended meanwhile.
            _ = self.command_without_task(&game, &bot.id(), Command::Four(command)).await;
        };
        futures_util::future::join_all(moves.into_iter().map(play)).await;
        Ok(Some(solver))
    }

    fn permits(&self, game: &Match, bot: BuiltInBot, command: Command) -> bool {
        game.permitted_commands(&bot.id(), &self.presence.absences(game)).contains(&command)
    }
}

fn act(action: Action) -> Command {
    Command::Four(plummet_four::Command::Act(action))
}

fn seated(game: &Match) -> impl Iterator<Item = BuiltInBot> {
    game.overview.people().filter_map(|seat| BuiltInBot::with_id(&seat.player))
}

fn turn_in(game: &Match) -> Option<Turn> {
    let State::Four(state) = &game.state else { return None };
    let bot = BuiltInBot::with_id(&state.seats[state.board.turn()].as_ref()?.id)?;
    (state.status() == Status::Playing).then(|| Turn {
        game: game.id.clone(),
        bot,
        board: state.board.clone(),
    })
}

/// For as many of the turns as one tick's budget allows.
fn choose_moves(solver: &mut Solver, turns: Vec<Turn>) -> Vec<(Turn, Column)> {
    let (limit, mut moves) = (solver.nodes() + NODES_PER_TICK, Vec::new());
    for turn in turns {
        if solver.nodes() >= limit {
            break;
        }
        moves.extend(choose_move(solver, &turn).map(|column| (turn, column)));
    }
    moves
}

fn choose_move(solver: &mut Solver, Turn { game, bot, board }: &Turn) -> Option<Column> {
    let position = Position::try_from(board).ok()?;
    let seed = plummet_replay::checksum(&(&game.0, position.ply()));
    let mut levels = Level::ALL[..=bot.level as usize].iter().rev();
    levels.find_map(|&level| {
        solver.within(NODES_PER_MOVE, |it| it.choose_move(&position, level, seed))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costly_moves_are_spread_over_ticks_and_each_is_bounded() {
        let perfect = BuiltInBot::of_level(6).unwrap().next().unwrap();
        let turn =
            |moves: &str| Turn { game: moves.into(), bot: perfect, board: moves.parse().unwrap() };
        // With no book, each of these would take far more than a move's budget.
        let mut solver = Solver::new(None);
        let moves = choose_moves(&mut solver, vec![turn(""), turn("4"), turn("44")]);
        assert_eq!(moves.len(), 1);
        assert!(solver.nodes() < 3 * NODES_PER_MOVE, "{}", solver.nodes());
    }
}
