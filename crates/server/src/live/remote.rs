//! A socket's side of a live match on another node. Each bulletin builds on the last, so when the
//! bus loses one the watch begins afresh, as it does for a client that reconnects.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use plummet_versus::{Bulletin, Play};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio_stream::wrappers::{IntervalStream, ReceiverStream};
use tokio_stream::{Stream, StreamExt};

use super::{Errand, Watch, not_seated};
use crate::Arcade;
use crate::cluster::Notice;
use crate::error::ApiError;
use crate::housekeeping::every;
use crate::locks::lock;

/// The answer counts the bulletins sent, which shows the loss of even the last.
const ASK_EVERY: Duration = Duration::from_millis(500);
/// Past this, a slow socket's dispatches are lost as if by the bus.
const MOST_WAITING: usize = 128;

#[derive(Serialize, Deserialize)]
pub struct Dispatch {
    pub(super) watch_number: u64,
    pub(super) attempt: u32,
    /// How many bulletins this attempt has had, with any that is here.
    pub(super) sent: u64,
    pub(super) contents: Contents,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Contents {
    Nothing,
    Bulletin(Box<Bulletin>),
    /// The socket has played a board that is not its own.
    NotSeated,
}

#[derive(Default)]
pub struct Lines {
    /// By the number of the watch, its match's id and where its dispatches go.
    open: Mutex<HashMap<u64, (String, mpsc::Sender<Dispatch>)>>,
    /// By match id, the node that has answered for it.
    hosts: Mutex<HashMap<String, String>>,
}

pub fn hear_dispatch(arcade: &Arcade, from: &str, dispatch: Dispatch) {
    let lines = &arcade.lives.lines;
    if let Some((id, line)) = lock(&lines.open).get(&dispatch.watch_number) {
        if let Contents::Nothing = dispatch.contents {
            lock(&lines.hosts).entry(id.clone()).or_insert_with(|| from.to_owned());
        }
        _ = line.try_send(dispatch);
    }
}

pub fn forget_unwatched(arcade: &Arcade) {
    lock(&arcade.lives.lines.hosts).retain(|id, _| arcade.records.has_subscribers(id));
}

pub(super) fn play(arcade: &Arcade, id: &str, socket_id: &str, play: Play) {
    if lock(&arcade.lives.lines.hosts).contains_key(id) {
        send(arcade, id, Errand::Play { socket_id: socket_id.to_owned(), play });
    }
}

/// To every node, until one has answered.
fn send(arcade: &Arcade, id: &str, errand: Errand) {
    let notice = Notice::ToBoards { game: id.to_owned(), errand };
    match lock(&arcade.lives.lines.hosts).get(id) {
        Some(node) => arcade.cluster.outbox.tell(node, notice),
        None => arcade.cluster.outbox.tell_all(|| notice),
    }
}

pub struct Remote {
    arcade: Arc<Arcade>,
    id: String,
    watch: Watch,
    /// 0 until it has first asked.
    attempt: u32,
    seat: Option<usize>,
    received: u64,
}

impl Remote {
    /// The stream has each dispatch, and nothing whenever it is time to [`attend`](Self::attend).
    pub fn open(
        arcade: &Arc<Arcade>,
        id: &str,
        watch: Watch,
    ) -> (Remote, impl Stream<Item = Option<Dispatch>> + use<>) {
        let (sender, dispatches) = mpsc::channel(MOST_WAITING);
        lock(&arcade.lives.lines.open).insert(watch.number, (id.to_owned(), sender));
        let (arcade, id) = (arcade.clone(), id.to_owned());
        let ticks = IntervalStream::new(every(ASK_EVERY)).map(|_| None);
        let remote = Remote { arcade, id, watch, attempt: 0, seat: None, received: 0 };
        (remote, ReceiverStream::new(dispatches).map(Some).merge(ticks))
    }

    pub fn attend(&mut self, seat: Option<usize>) {
        (self.attempt, self.seat) = (self.attempt.max(1), seat);
        let errand = Errand::Attend { watch: self.watch.clone(), attempt: self.attempt, seat };
        send(&self.arcade, &self.id, errand);
    }

    pub fn read(&mut self, dispatch: Dispatch) -> Result<Option<Box<Bulletin>>, ApiError> {
        let Dispatch { attempt, sent, contents, .. } = dispatch;
        let expected = self.received + u64::from(matches!(contents, Contents::Bulletin(_)));
        if attempt != self.attempt {
            return Ok(None);
        }
        if sent != expected {
            (self.attempt, self.received) = (attempt + 1, 0);
            self.attend(self.seat);
            return Ok(None);
        }
        self.received = sent;
        match contents {
            Contents::Nothing => Ok(None),
            Contents::Bulletin(bulletin) => Ok(Some(bulletin)),
            Contents::NotSeated => Err(not_seated()),
        }
    }
}

impl Drop for Remote {
    fn drop(&mut self) {
        lock(&self.arcade.lives.lines.open).remove(&self.watch.number);
        if self.attempt > 0 {
            send(&self.arcade, &self.id, Errand::Depart { watch_number: self.watch.number });
        }
    }
}
