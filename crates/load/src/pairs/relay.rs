//! A client of the baseline in `crates/load/relay`: Socket.IO 5 packets, in Engine.IO 4 packets.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use plummet_four::Column;
use serde::Deserialize;

use super::pair::Pair;
use crate::api::NO_TOKEN;
use crate::process::Process;
use crate::socket::Socket;

const OPEN: &str = "0";
const PING: &str = "2";
const PONG: &str = "3";
const CONNECT: &str = "40";
const EVENT: &str = "42";
const ACK: &str = "43";

pub struct Relay(pub Process);

impl Relay {
    pub fn start(script: &Path) -> Result<Relay> {
        let process = Process::start(Command::new("node").arg(script));
        process.map(Relay).context("the relay needs Node.js, and `npm ci` in its folder")
    }
}

pub struct RelayPair {
    number: usize,
    games: usize,
    game: String,
    sockets: [Socket; 2],
    /// How many moves each seat knows, once it is in the room.
    moves: [Option<usize>; 2],
}

#[derive(Deserialize)]
struct Move {
    ply: usize,
}

impl RelayPair {
    pub async fn connect(relay: &Relay, number: usize) -> Result<RelayPair> {
        let sockets = [connect(relay).await?, connect(relay).await?];
        Ok(RelayPair { number, games: 0, game: String::new(), sockets, moves: [None; 2] })
    }
}

async fn connect(relay: &Relay) -> Result<Socket> {
    let path = "socket.io/?EIO=4&transport=websocket";
    let mut socket = Socket::open(relay.0.port(), path, NO_TOKEN).await?;
    ensure!(socket.text().await?.starts_with(OPEN), "the relay did not open a session");
    socket.send_text(CONNECT).await?;
    ensure!(socket.text().await?.starts_with(CONNECT), "the relay refused a client");
    Ok(socket)
}

impl Pair for RelayPair {
    async fn begin(&mut self) -> Result<()> {
        self.games += 1;
        let game = format!("{:06}{:06}", self.number, self.games);
        for socket in &mut self.sockets {
            if !self.game.is_empty() {
                socket.send_text(format!(r#"{EVENT}["unwatch","{}"]"#, self.game)).await?;
            }
            socket.send_text(format!(r#"{EVENT}{}["watch","{game}"]"#, self.games)).await?;
        }
        (self.game, self.moves) = (game, [None; 2]);
        while self.moves.contains(&None) {
            self.listen().await?;
        }
        Ok(())
    }

    async fn send(&mut self, ply: usize, column: Column) -> Result<()> {
        let (game, column) = (&self.game, column.number());
        let text = format!(r#"{EVENT}["move",{{"game":"{game}","ply":{ply},"column":{column}}}]"#);
        self.sockets[ply % 2].send_text(text).await
    }

    async fn listen(&mut self) -> Result<()> {
        let [first, second] = &mut self.sockets;
        let (seat, text) = tokio::select! {
            text = first.text() => (0, text?),
            text = second.text() => (1, text?),
        };
        if let Some(event) = text.strip_prefix(EVENT) {
            let (_, Move { ply }): (&str, Move) = serde_json::from_str(event)?;
            self.moves[seat] = Some(ply + 1);
        } else if text.starts_with(ACK) {
            self.moves[seat] = Some(0);
        } else if text == PING {
            self.sockets[seat].send_text(PONG).await?;
        }
        Ok(())
    }

    fn has_received(&self, seat: usize, ply: usize) -> bool {
        self.moves[seat] > Some(ply)
    }
}
