//! Each player is the real client with a program at the keys. A relay is timed from when one player
//! sends a stretch until the player in the next seat has it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Args, value_parser};
use plummet_blocks::Handling;
use plummet_replay::Rng;
use plummet_versus::{Bulletin, Cause, Client, Play};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{sleep, sleep_until};

use crate::api::text;
use crate::arcade::{Arcade, Config, Node};
use crate::autoplay::Autoplay;
use crate::socket::Socket;
use crate::timings::Timings;

/// Past the last match's countdown.
const WARM_UP: Duration = Duration::from_secs(5);
/// A page would look at each frame, but has nothing to send more often than this.
const MAX_SLEEP_MS: u32 = 70;

#[derive(Args)]
pub struct Options {
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(1..=5_000))]
    matches: u32,
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u64).range(1..=600))]
    seconds: u64,
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u8).range(2..=32))]
    seats: u8,
    /// Play Sandtris, and not Block Fall
    #[arg(long)]
    sand: bool,
}

#[derive(Default)]
struct Tally {
    relays: Timings,
    pieces: u64,
    corrections: u64,
    /// Of every message that the players have been sent.
    bytes: u64,
    /// How long the players have been in a round and not out of it, all told.
    played: Duration,
    /// Players whose match or socket has ended.
    stopped: u64,
}

/// What one player has sent that the next has yet to hear of: round, end and when.
type InFlight = Rc<RefCell<VecDeque<(u32, u32, Instant)>>>;

pub async fn run(binary: &Path, options: Options) -> Result<()> {
    let arcade = Arcade::start(binary, Config::ONE_NODE)?;
    let node = arcade.node();
    match options.sand {
        true => LocalSet::new().run_until(measure::<plummet_sand::Game>(node, options)).await,
        false => LocalSet::new().run_until(measure::<plummet_blocks::Game>(node, options)).await,
    }
}

async fn measure<Game: Autoplay>(node: &Node, options: Options) -> Result<()> {
    let (server, usage) = (&node.api, node.process.usage());
    let (mut rooms, seats) = (Vec::new(), usize::from(options.seats));
    for _ in 0..options.matches {
        let mut tokens = Vec::new();
        for _ in 0..seats {
            tokens.push(server.guest().await?.token);
        }
        let terms = json!({ "game": Game::GAME, "first_to": 5, "seats": seats });
        let game = server.post(&tokens[0], "versus/matches", terms).await?;
        let id = text(&game["id"])?;
        for token in &tokens[1..] {
            server.post(token, &format!("versus/matches/{id}/join"), json!({})).await?;
        }
        rooms.push((id, tokens));
    }
    let (tally, mut rng) = (Rc::<RefCell<Tally>>::default(), Rng::new(1));
    for (id, tokens) in &rooms {
        let flights: Vec<_> = (0..seats).map(|_| InFlight::default()).collect();
        for seat in 0..seats {
            let neighbour = (seat + seats - 1) % seats;
            let mut socket = server.socket(&tokens[seat]).await?;
            socket.send(&json!({ "type": "watch", "game": id })).await?;
            let (sent, awaited) = (flights[seat].clone(), flights[neighbour].clone());
            let player =
                Player { id: id.clone(), socket, sent, neighbour, awaited, tally: tally.clone() };
            spawn_local(player.play::<Game>(rng.fork()));
        }
        let path = format!("versus/matches/{id}/actions");
        server.post(&tokens[0], &path, json!({ "action": "start" })).await?;
    }
    sleep(WARM_UP).await;
    let (stopped, cpu) = (tally.take().stopped, usage.cpu_seconds()?);
    sleep(Duration::from_secs(options.seconds)).await;
    let (tally, seconds) = (tally.take(), options.seconds as f64);
    let cores = (usage.cpu_seconds()? - cpu) / seconds;

    let (title, players) = (Game::GAME.title(), seats as f64 * f64::from(options.matches));
    println!("{} matches of {title} with {seats} seats for {seconds} s", options.matches);
    let played = tally.played.as_secs_f64();
    println!("players who are in: {:.0}%", 100.0 * played / seconds / players);
    println!("pieces a second for each of them: {:.2}", tally.pieces as f64 / played);
    println!("KB a second to each player: {:.1}", tally.bytes as f64 / seconds / players / 1e3);
    println!("relays a second: {:.0}", tally.relays.len() as f64 / seconds);
    println!("relay in ms: {}", tally.relays);
    println!(
        "corrections: {}; players who stopped: {}",
        tally.corrections,
        stopped + tally.stopped
    );
    println!("server: {cores:.2} cores, {:.0} MB", usage.resident_bytes()? / 1e6);
    Ok(())
}

#[derive(Deserialize)]
struct Incoming {
    bulletin: Option<Bulletin>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "play")]
struct Outgoing<'a> {
    game: &'a str,
    play: &'a Play,
}

struct Player {
    id: String,
    socket: Socket,
    sent: InFlight,
    /// The seat whose stretches this player times.
    neighbour: usize,
    awaited: InFlight,
    tally: Rc<RefCell<Tally>>,
}

impl Player {
    async fn play<Game: Autoplay>(mut self, rng: Rng) {
        _ = self.play_out::<Game>(rng).await;
        self.tally.borrow_mut().stopped += 1;
    }

    async fn play_out<Game: Autoplay>(&mut self, mut rng: Rng) -> Result<()> {
        let (mut client, start) = (Client::<Game>::new(2, Handling::default()), Instant::now());
        let (mut player, mut next_move, mut wake) = (Game::new_player(rng.fork()), 0, 0);
        let clock = || start.elapsed().as_millis() as u32;
        while !client.score().last {
            tokio::select! {
                text = self.socket.text() => {
                    let text = text?;
                    self.tally.borrow_mut().bytes += text.len() as u64;
                    if let Some(bulletin) = serde_json::from_str::<Incoming>(&text)?.bulletin {
                        if bulletin.handback.is_some() {
                            (player, next_move) = (Game::new_player(rng.fork()), clock());
                        }
                        client.hear(self.time(bulletin), clock().into());
                    }
                }
                () = sleep_until((start + Duration::from_millis(wake.into())).into()) => {
                    let now = clock();
                    let slept = Duration::from_millis((now + MAX_SLEEP_MS - wake).into());
                    wake = now + MAX_SLEEP_MS;
                    let Some(seat) = client.seat() else { continue };
                    if !client.score().decided && !client.score().out[seat] {
                        self.tally.borrow_mut().played += slept;
                    }
                    let pieces = client.board(seat).game().pieces();
                    while next_move <= now {
                        client.advance(next_move.into());
                        let (inputs, wait) = client.board(seat).game().keys(&mut player, next_move);
                        inputs.into_iter().for_each(|input| client.apply(input, next_move.into()));
                        next_move += wait;
                    }
                    client.advance(now.into());
                    client.board(seat).take_events();
                    self.tally.borrow_mut().pieces += u64::from(client.board(seat).game().pieces() - pieces);
                    if let Some(play) = client.flush().filter(|_| !client.score().decided) {
                        self.send(&play).await?;
                    }
                }
            }
        }
        Ok(())
    }

    async fn send(&mut self, play: &Play) -> Result<()> {
        self.sent.borrow_mut().push_back((play.round, play.stretch.until, Instant::now()));
        self.socket.send(&Outgoing { game: &self.id, play }).await
    }

    /// Times the neighbour's stretches, and takes all out: nobody here looks at the other boards.
    fn time(&self, mut bulletin: Bulletin) -> Bulletin {
        let (mut awaited, mut tally) = (self.awaited.borrow_mut(), self.tally.borrow_mut());
        awaited.retain(|&(round, ..)| round >= bulletin.round);
        let boards = std::mem::take(&mut bulletin.boards);
        for news in boards.into_iter().filter(|news| news.seat == self.neighbour) {
            let has_come = |&mut (round, until, _): &mut _| {
                round == bulletin.round && until <= news.stretch.until
            };
            while let Some((.., sent_at)) = awaited.pop_front_if(has_come) {
                tally.relays.push(sent_at.elapsed());
            }
        }
        let cause = bulletin.handback.as_ref().and_then(|handback| handback.cause);
        tally.corrections += u64::from(cause.is_some_and(|cause| cause != Cause::Stopped));
        bulletin
    }
}
