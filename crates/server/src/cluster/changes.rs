//! Following the store's log of changes, whichever node or command wrote them.

use std::convert::Infallible;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use plummet_store::{Change, Store, StoreError};
use serde::{Deserialize, Serialize};
use tokio::sync::{Mutex, Notify};

use super::node::Cluster;
use crate::base::clock::ServerClock;
use crate::base::error::ApiError;
use crate::base::ids::PlayerId;
use crate::base::ticker::TICK;
use crate::base::topics::{Signals, Subscription};

type Listener = Box<dyn Fn(Change) -> BoxFuture<'static, Result<(), ApiError>> + Send + Sync>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Notice {
    Changed,
}

pub struct ChangeLog {
    store: Store,
    cluster: Arc<Cluster>,
    /// The number of the last change that every listener has handled, and those listeners.
    reader: Mutex<(i64, Vec<Listener>)>,
    players: Signals,
    has_grown: Notify,
}

impl ChangeLog {
    pub async fn from_now(
        store: Store,
        cluster: Arc<Cluster>,
    ) -> Result<Arc<ChangeLog>, StoreError> {
        let reader = Mutex::new((store.latest_change().await?, Vec::new()));
        let (players, has_grown) = Default::default();
        let log = Arc::new(ChangeLog { store, cluster, reader, players, has_grown });
        log.cluster.on_notice(&log, |log, _, Notice::Changed| log.has_grown.notify_one());
        Ok(log)
    }

    /// A change that `react` fails to handle is passed to every listener again.
    pub async fn add_listener<Part, Work>(
        &self,
        part: &Arc<Part>,
        react: fn(Arc<Part>, Change) -> Work,
    ) where
        Part: Send + Sync + 'static,
        Work: Future<Output = Result<(), ApiError>> + Send + 'static,
    {
        let part = Arc::downgrade(part);
        self.reader.lock().await.1.push(Box::new(move |change| match part.upgrade() {
            Some(part) => Box::pin(react(part, change)),
            None => Box::pin(async { Ok(()) }),
        }));
    }

    /// Signals when a player's name, tokens or sanctions change.
    pub fn watch_player(&self, id: &PlayerId) -> Subscription<u64> {
        self.players.subscribe(id)
    }

    /// Call after writing a change. It cannot fail, since [`run`](Self::run) would find it anyway.
    pub async fn announce(&self) {
        self.cluster.outbox.broadcast(|| Notice::Changed);
        _ = self.catch_up().await;
    }

    pub async fn run(&self, clock: &ServerClock) -> Infallible {
        let mut ticker = clock.ticker(TICK);
        loop {
            tokio::select! {
                () = ticker.tick() => {}
                () = self.has_grown.notified() => {}
            }
            _ = self.catch_up().await;
        }
    }

    async fn catch_up(&self) -> Result<(), ApiError> {
        let (handled, listeners) = &mut *self.reader.lock().await;
        let changes = self.store.changes_after(*handled).await?;
        // A run of equal changes is handled once.
        for (number, change) in changes.chunk_by(|a, b| a.1 == b.1).filter_map(<[_]>::last) {
            if let Change::Player(id) | Change::Redacted(id) = change {
                self.players.notify(id);
            }
            for react in listeners.iter() {
                react(change.clone()).await?;
            }
            *handled = *number;
        }
        Ok(())
    }
}
