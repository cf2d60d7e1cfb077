//! Notices on their way to the bus.
//!
//! A notice is a variant of an enum that its sender defines, as JSON, and no two enums may share a
//! variant's name. During an upgrade two releases share the bus, so variants and fields are only
//! added, and a notice that is not understood is ignored.

use serde::Serialize;
use tokio::sync::mpsc;

use crate::base::ids::NodeId;

pub enum Outgoing {
    /// For one node, or for all the others.
    Notice { to: Option<NodeId>, json: Vec<u8> },
    /// Nothing more will be sent.
    End,
}

/// Never waits, and on a lone node does nothing. What the bus cannot take is dropped.
pub struct Outbox(Option<mpsc::UnboundedSender<Outgoing>>);

impl Outbox {
    pub fn new(has_bus: bool) -> (Outbox, Option<mpsc::UnboundedReceiver<Outgoing>>) {
        let (sender, receiver) = has_bus.then(mpsc::unbounded_channel).unzip();
        (Outbox(sender), receiver)
    }

    pub fn has_bus(&self) -> bool {
        self.0.is_some()
    }

    /// Takes a closure, so that a lone node does not build the notice.
    pub fn broadcast<Notice: Serialize>(&self, notice: impl FnOnce() -> Notice) {
        if self.has_bus() {
            self.send(None, &notice());
        }
    }

    pub fn send(&self, to: Option<&NodeId>, notice: &impl Serialize) {
        if let (Some(sender), Ok(json)) = (&self.0, serde_json::to_vec(notice)) {
            _ = sender.send(Outgoing::Notice { to: to.cloned(), json });
        }
    }

    pub fn close(&self) {
        self.0.as_ref().inspect(|sender| _ = sender.send(Outgoing::End));
    }
}
