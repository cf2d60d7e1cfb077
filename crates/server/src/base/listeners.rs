//! How a lower layer tells the layers above it what has happened, without knowing them.

use std::sync::{Arc, PoisonError, RwLock};

type Listener<Event> = Box<dyn Fn(&Event) + Send + Sync>;

/// Those who listen for one type of event. Features are added in `app.rs`.
pub struct Listeners<Event>(RwLock<Vec<Listener<Event>>>);

impl<Event> Default for Listeners<Event> {
    fn default() -> Listeners<Event> {
        Listeners(RwLock::default())
    }
}

impl<Event> Listeners<Event> {
    /// The reference to `part` is weak, because a listener usually holds what it listens to.
    pub fn add<Part: Send + Sync + 'static>(
        &self,
        part: &Arc<Part>,
        react: impl Fn(&Arc<Part>, &Event) + Send + Sync + 'static,
    ) {
        let part = Arc::downgrade(part);
        let listener = move |event: &Event| _ = part.upgrade().inspect(|part| react(part, event));
        self.0.write().unwrap_or_else(PoisonError::into_inner).push(Box::new(listener));
    }

    /// Calls each listener in turn, so none may block.
    pub fn emit(&self, event: &Event) {
        self.0.read().unwrap_or_else(PoisonError::into_inner).iter().for_each(|react| react(event));
    }
}
