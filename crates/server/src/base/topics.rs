//! Passing news to sockets.
//!
//! A topic holds only its latest value. A slow reader skips to that, so nothing queues for it and
//! it delays nobody.

use std::collections::HashMap;
use std::pin::Pin;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, ready};

use tokio::sync::watch;
use tokio_stream::Stream;
use tokio_stream::wrappers::WatchStream;

use super::locks::lock;

/// Values that can arrive out of order, of which only the newest matters.
pub trait Versioned: Clone + Send + Sync + 'static {
    fn version(&self) -> u64;
}

impl Versioned for u64 {
    fn version(&self) -> u64 {
        *self
    }
}

/// A value whose publisher counts its versions.
#[derive(Clone)]
pub struct Numbered<T> {
    pub number: u64,
    pub value: T,
}

impl<T: Clone + Send + Sync + 'static> Versioned for Numbered<T> {
    fn version(&self) -> u64 {
        self.number
    }
}

struct Topic<T> {
    latest: watch::Sender<Option<T>>,
    subscribers: usize,
}

/// A topic exists only while someone is subscribed to it.
#[derive(Clone)]
pub struct Topics<T>(Arc<Mutex<HashMap<String, Topic<T>>>>);

impl<T> Default for Topics<T> {
    fn default() -> Topics<T> {
        Topics(Arc::default())
    }
}

impl<T: Versioned> Topics<T> {
    pub fn has_subscribers(&self, name: &str) -> bool {
        self.lock().contains_key(name)
    }

    /// Subscribe first and then publish what the database holds, so that no change slips between.
    pub fn subscribe(&self, name: &str) -> Subscription<T> {
        let mut topics = self.lock();
        let topic = topics
            .entry(name.to_owned())
            .or_insert_with(|| Topic { latest: watch::Sender::new(None), subscribers: 0 });
        topic.subscribers += 1;
        let values = WatchStream::new(topic.latest.subscribe());
        Subscription { topics: self.clone(), name: name.to_owned(), values }
    }

    pub fn subscribers(&self, name: &str) -> usize {
        self.lock().get(name).map_or(0, |topic| topic.subscribers)
    }

    pub fn latest(&self, name: &str) -> Option<T> {
        self.lock().get(name)?.latest.borrow().clone()
    }

    /// What `pick` makes of each topic's name and latest value.
    pub fn select<Picked>(
        &self,
        mut pick: impl FnMut(&str, Option<&T>) -> Option<Picked>,
    ) -> Vec<Picked> {
        let topics = self.lock();
        topics
            .iter()
            .filter_map(|(name, topic)| pick(name, topic.latest.borrow().as_ref()))
            .collect()
    }

    pub fn publish(&self, name: &str, value: &T) {
        self.offer(name, value, u64::lt);
    }

    /// Publishes a value even if it has the same version as the latest.
    pub fn republish(&self, name: &str, value: &T) {
        self.offer(name, value, u64::le);
    }

    fn offer(&self, name: &str, value: &T, is_behind: fn(&u64, &u64) -> bool) {
        let topics = self.lock();
        let Some(topic) = topics.get(name) else { return };
        topic.latest.send_if_modified(|latest| {
            let is_news =
                latest.as_ref().is_none_or(|it| is_behind(&it.version(), &value.version()));
            if is_news {
                *latest = Some(value.clone());
            }
            is_news
        });
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Topic<T>>> {
        lock(&self.0)
    }
}

/// Topics with no value, whose subscribers are only told to look again.
#[derive(Default)]
pub struct Signals {
    topics: Topics<u64>,
    count: AtomicU64,
}

impl Signals {
    pub fn subscribe(&self, name: &str) -> Subscription<u64> {
        self.topics.subscribe(name)
    }

    pub fn notify(&self, name: &str) {
        self.topics.publish(name, &self.count.fetch_add(1, Ordering::SeqCst));
    }

    pub fn notify_all(&self) {
        self.topics
            .select(|name, _| Some(name.to_owned()))
            .iter()
            .for_each(|name| self.notify(name));
    }
}

/// The present value, and then each newer one.
pub struct Subscription<T: Versioned> {
    topics: Topics<T>,
    name: String,
    values: WatchStream<Option<T>>,
}

impl<T: Versioned> Stream for Subscription<T> {
    type Item = T;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<T>> {
        loop {
            match ready!(Pin::new(&mut self.values).poll_next(context)) {
                Some(None) => {}
                value => return Poll::Ready(value.flatten()),
            }
        }
    }
}

impl<T: Versioned> Drop for Subscription<T> {
    fn drop(&mut self) {
        let mut topics = self.topics.lock();
        if let Some(topic) = topics.get_mut(&self.name) {
            topic.subscribers -= 1;
            if topic.subscribers == 0 {
                topics.remove(&self.name);
            }
        }
    }
}
