use std::hash::{Hash, Hasher};

/// Events that nobody has read yet.
///
/// They are left out of checksums: a game is in the same state whether or not anyone is watching.
#[derive(Clone, Debug)]
pub struct Outbox<Event>(Vec<Event>);

impl<Event> Outbox<Event> {
    pub fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.0)
    }
}

impl<Event> Default for Outbox<Event> {
    fn default() -> Self {
        Outbox(Vec::new())
    }
}

impl<Event> Hash for Outbox<Event> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
