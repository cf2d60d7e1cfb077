//! What players have put in the arcade, and taking it out: rooms, lines, scores and reports.

use plummet_protocol::{
    ChatFeed, FeedLine, HostAction, OpenRoom, OpenRooms, Period, Player, ProblemCode, Report,
    Reports,
};
use plummet_store::{PlacedLine, Store, StoredRun};

use super::moderator::Moderator;
use crate::base::error::ApiError;
use crate::base::ids::{self, MatchId};
use crate::base::settings::stored::variant;
use crate::base::{lines, periods};
use crate::matches::closing;

const ROOMS_LISTED: u32 = 200;
const REPORTS_READ: u32 = 1_000;

pub async fn remove_run(store: &Store, run: &StoredRun) -> Result<(), ApiError> {
    let span = |&period: &Period| (periods::key(period, run.day), periods::days(period, run.day));
    let periods = run.board.iter().flat_map(|board| periods::periods(board));
    // A bot has no best for its next run to replace.
    let periods = periods.filter(|_| !plummet_protocol::is_bot(&run.player_id));
    Ok(store.remove_run(run, &periods.map(span).collect::<Vec<_>>()).await?)
}

pub fn missing(what: &str) -> ApiError {
    ApiError::new(
        ProblemCode::NotFound,
        format!("There is no such {what}. It may have been removed."),
    )
}

impl Moderator {
    pub async fn rooms(&self) -> Result<OpenRooms, ApiError> {
        Ok(OpenRooms { rooms: closing::open_rooms(&self.store, ROOMS_LISTED).await? })
    }

    /// Ends a room's match with no result, and no rematch. It takes the room's number or the match's id.
    pub async fn close_room(&self, typed: &str) -> Result<OpenRoom, ApiError> {
        let code = ids::room_code(typed);
        let id = self.store.match_in_room(&code).await?.map_or(code, |(id, _)| id);
        let room = closing::close(&self.store, &MatchId::from(&*id), self.now).await?;
        self.record(HostAction::CloseRoom, None, &room.room).await.map(|()| room)
    }

    /// The latest lines of every room and the lobby, or of one player.
    pub async fn chat(&self, player_id: Option<&str>, limit: u32) -> Result<ChatFeed, ApiError> {
        let show = |PlacedLine { line, game, room }| FeedLine {
            line: lines::show(line),
            game: game.as_deref().and_then(variant),
            room,
        };
        let lines = self.store.placed_lines(player_id, limit).await?;
        Ok(ChatFeed { lines: lines.into_iter().map(show).collect() })
    }

    /// Its reports go with it.
    pub async fn remove_message(&self, id: i64) -> Result<(), ApiError> {
        let line = self.store.line(id).await?.ok_or_else(|| missing("line"))?;
        if self.store.remove_line(id).await? {
            self.record(HostAction::RemoveMessage, Some(&line.player_id), &line.text).await?;
        }
        Ok(())
    }

    /// Removes a score or a shared replay. The player's next best takes its place on each leaderboard.
    pub async fn remove_score(&self, id: &str) -> Result<StoredRun, ApiError> {
        let run = self.store.run(&ids::tidy(id)).await?.ok_or_else(|| missing("score"))?;
        remove_run(&self.store, &run).await?;
        let detail = format!("{} {}", run.game, run.board.as_ref().unwrap_or(&run.mode));
        self.record(HostAction::RemoveScore, Some(&run.player_id), &detail).await.map(|()| run)
    }

    pub async fn reports(&self) -> Result<Reports, ApiError> {
        let mut reports = Vec::<Report>::new();
        // Oldest first, so that an entry keeps its id and its place as more people report it.
        for stored in self.store.reports(REPORTS_READ).await?.into_iter().rev() {
            let reporter = Player { id: stored.reporter_id, name: stored.reporter_name };
            let is_same =
                |it: &&mut Report| it.player.id == stored.player_id && it.line_id == stored.line_id;
            match reports.iter_mut().find(is_same) {
                Some(report) => report.reporters.push(reporter),
                None => reports.push(Report {
                    id: stored.id,
                    at: stored.at,
                    player: Player { id: stored.player_id, name: stored.player_name },
                    line_id: stored.line_id,
                    text: stored.text,
                    reporters: vec![reporter],
                }),
            }
        }
        reports.reverse();
        Ok(Reports { reports })
    }

    /// Drops a report, and leaves what it was about.
    pub async fn dismiss_report(&self, id: i64) -> Result<(), ApiError> {
        let found = self.reports().await?.reports.into_iter().find(|report| report.id == id);
        let Report { player, line_id, text, .. } = found.ok_or_else(|| missing("report"))?;
        self.store.remove_reports(&player.id, line_id).await?;
        self.record(HostAction::DismissReport, Some(&player.id), &text).await
    }
}
