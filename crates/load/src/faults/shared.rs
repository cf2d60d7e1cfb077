//! The state that the players and the fault injector share.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use tokio_tungstenite::tungstenite;

use crate::api::{Api, Guest};
use crate::socket::{Socket, UNAVAILABLE};

/// Summed over the players, so a game counts twice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub games_begun: u32,
    pub games_ended: u32,
    pub tournament_games_ended: u32,
    /// Moves heard from an opponent on another node.
    pub cross_node_moves: u32,
    /// Sockets that ended with no warning.
    pub dropped_sockets: u32,
    /// `reconnect` messages.
    pub reconnects: u32,
    /// Answers of 503.
    pub refusals: u32,
}

pub struct Shared(Mutex<State>);

#[derive(Default)]
struct State {
    /// The nodes that a load balancer would offer.
    nodes: Vec<Api>,
    /// The port that each player is connected to, by id.
    ports: HashMap<String, u16>,
    counts: Counts,
    is_closed: bool,
}

impl Shared {
    pub fn new(nodes: Vec<Api>) -> Shared {
        Shared(Mutex::new(State { nodes, ..State::default() }))
    }

    pub fn add_node(&self, node: Api) {
        self.state().nodes.push(node);
    }

    pub fn remove_node(&self, node: &Api) {
        self.state().nodes.retain(|offered| offered.port() != node.port());
    }

    pub fn node_for(&self, player_id: &str, number: usize) -> Option<Api> {
        let mut state = self.state();
        let node = state.nodes[number.checked_rem(state.nodes.len())?].clone();
        state.ports.insert(player_id.to_owned(), node.port());
        Some(node)
    }

    /// Returns `None` if no node can take a socket just now.
    pub async fn connect(&self, guest: &Guest, number: usize) -> Result<Option<Socket>> {
        let Some(node) = self.node_for(&guest.id, number) else { return Ok(None) };
        let error = match node.socket(&guest.token).await {
            Ok(socket) => return Ok(Some(socket)),
            Err(error) => error,
        };
        match error.downcast_ref() {
            Some(tungstenite::Error::Http(answer)) if answer.status() != UNAVAILABLE => Err(error),
            _ => Ok(None),
        }
    }

    pub fn are_on_different_nodes(&self, one: &str, other: &str) -> bool {
        let ports = &self.state().ports;
        ports.get(one) != ports.get(other)
    }

    pub fn counts(&self) -> Counts {
        self.state().counts
    }

    pub fn count(&self, counter: fn(&mut Counts) -> &mut u32) {
        *counter(&mut self.state().counts) += 1;
    }

    /// Tells the players to finish their games and begin no more.
    pub fn close(&self) {
        self.state().is_closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.state().is_closed
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
