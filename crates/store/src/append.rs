//! Writing to matches and tournaments. Appends that arrive together share one commit, and one statement a table.

mod tournaments;
mod write;

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

pub use self::tournaments::TournamentAppend;
pub(crate) use self::write::{TICKETS_LOCK, count_waiting_rooms};
use crate::sql::Pool;
use crate::{
    RequestKey, Stage, StoreError, StoredEvent, StoredRating, StoredResult, Timestamp, Uptime,
};

const LARGEST_GROUP: usize = 512;
/// After a commit that was shared, the next waits this long for each sharer, up to a limit. A lone
/// writer never waits, and a crowd pays for far fewer syncs.
const WAIT_PER_WRITER: Duration = Duration::from_millis(1);
const LONGEST_WAIT: Duration = Duration::from_millis(8);

/// New events for one match, and how it is to be found once they are in.
#[derive(Clone, Debug)]
pub struct Append {
    pub id: String,
    pub game: &'static str,
    pub events: Vec<StoredEvent>,
    /// Whether the match is new, has another stage, or may be due sooner than is written.
    pub relists: bool,
    pub room: String,
    pub stage: Stage,
    pub public: bool,
    pub rated: bool,
    /// Only an earlier time is written at once. [`crate::Store::reschedule`] moves it later.
    pub due: Option<Uptime>,
    pub created_at: Timestamp,
    /// The ids of all the seated players. Empty means no change.
    pub seats: Vec<String>,
    /// New ratings, by player id.
    pub ratings: Vec<(String, StoredRating)>,
}

/// What an append takes for its match in the same transaction.
#[derive(Clone, Debug, Default)]
pub struct Claims {
    /// Places in quick play, by player id and game. If one has gone, nothing is written.
    pub tickets: Vec<(String, &'static str)>,
    /// A match's id, and the node that is to have its boards.
    pub boards: Option<(String, String)>,
}

/// Appends, and all that is written or checked in the same transaction. If a check fails,
/// nothing is written, and the answer is [`Appended::Outrun`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Commit {
    pub appends: Vec<Append>,
    pub claims: Claims,
    /// Of the matches that the appends end.
    pub results: Vec<StoredResult>,
    /// A key that has no receipt yet. It is given one, for the last of the appends.
    pub unused_key: Option<RequestKey>,
    /// A player's id, and the most waiting rooms in which they may then have a seat.
    pub most_waiting: Option<(String, u32)>,
    /// The ids of players who must still exist, each with the name that they must still have.
    pub names: Vec<(String, String)>,
    /// Whether each new rating must have one game more than the stored one, which shows that it
    /// was worked out from that.
    pub checks_ratings: bool,
    /// As [`Claims::boards`], for any number of matches.
    pub boards: Vec<(String, String)>,
    /// With no `appends`, a key's receipt has the number of the last of these.
    pub tournaments: Vec<TournamentAppend>,
    /// The id of a challenge that must still be open, and the time at which it is accepted.
    pub challenge: Option<(String, Timestamp)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Appended {
    Committed,
    /// Another commit got there first: it took an event's number or the room's, or changed something
    /// that this one checks. Nothing was written, so read and decide again.
    Outrun,
}

struct Job {
    commit: Commit,
    now: Uptime,
    answer: oneshot::Sender<Result<Appended, StoreError>>,
}

/// Its task ends with the last clone. Each caller waits for its answer, which bounds the queue.
#[derive(Clone)]
pub(crate) struct Appender(mpsc::UnboundedSender<Job>);

impl Appender {
    pub async fn submit(&self, commit: Commit, now: Uptime) -> Result<Appended, StoreError> {
        let (answer, answered) = oneshot::channel();
        _ = self.0.send(Job { commit, now, answer });
        answered.await.map_err(|_| sqlx::Error::PoolClosed)?
    }

    pub fn start(pool: Pool) -> Appender {
        let (sender, mut jobs) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            loop {
                let mut group = Vec::new();
                let (size, began) =
                    (jobs.recv_many(&mut group, LARGEST_GROUP).await, tokio::time::Instant::now());
                if size == 0 {
                    return;
                }
                write_group(&pool, group).await;
                if (2..LARGEST_GROUP).contains(&size) {
                    let wait = LONGEST_WAIT.min(WAIT_PER_WRITER * size as u32);
                    tokio::time::sleep_until(began + wait).await;
                }
            }
        });
        Appender(sender)
    }
}

/// One job can spoil its group, which is then halved until the culprit is alone.
async fn write_group(pool: &Pool, group: Vec<Job>) {
    let mut groups = vec![group];
    while let Some(mut group) = groups.pop() {
        let outcome = match write::together(pool, &group).await {
            Err(error) if error.is_duplicate() => Ok(Appended::Outrun),
            outcome => outcome,
        };
        let holds_for_all = match &outcome {
            Ok(appended) => *appended == Appended::Committed,
            Err(error) => error.outage().is_some(),
        };
        if holds_for_all || group.len() == 1 {
            group.into_iter().for_each(|job| _ = job.answer.send(outcome.clone()));
        } else {
            groups.extend([group.split_off(group.len() / 2), group]);
        }
    }
}
