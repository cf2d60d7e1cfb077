use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use plummet_store::Timestamp;

/// The server's only source of the time of day, so that tests can set it.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Timestamp + Send + Sync>);

impl Clock {
    pub fn new(now: impl Fn() -> Timestamp + Send + Sync + 'static) -> Clock {
        Clock(Arc::new(now))
    }

    pub fn system() -> Clock {
        Clock::new(|| {
            SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |age| age.as_millis() as i64)
        })
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.0()
    }
}
