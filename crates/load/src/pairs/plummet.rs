use anyhow::{Result, bail};
use clap::ValueEnum;
use futures_util::StreamExt;
use futures_util::future::LocalBoxFuture;
use futures_util::stream::FuturesUnordered;
use plummet_four::Column;
use serde::Deserialize;
use serde_json::json;

use super::pair::Pair;
use crate::api::{Api, Guest};
use crate::socket::Socket;

/// How a move is sent.
#[derive(Clone, Copy, ValueEnum)]
pub enum Via {
    /// The socket's `move`
    Message,
    /// The socket's `request`
    Request,
    /// The route
    Http,
}

pub struct PlummetPair {
    pub via: Via,
    pub clock: Option<String>,
    /// Every game so far, with how many of its moves were announced. The last is the present one.
    pub games: Vec<(String, usize)>,
    seats: [Seat; 2],
    /// A move's answer may come after the opponent has heard, and must not hold up the timing.
    posts: FuturesUnordered<LocalBoxFuture<'static, Result<()>>>,
}

struct Seat {
    api: Api,
    token: String,
    socket: Socket,
    /// How many moves of the present game it knows, once it has heard of the game.
    moves: Option<usize>,
}

// Of each message, only these fields are kept: the generator shares the server's cores.
#[derive(Deserialize)]
struct Envelope<'a> {
    r#type: &'a str,
    status: Option<u16>,
}

#[derive(Deserialize)]
struct GameUpdate<'a> {
    #[serde(borrow)]
    game: Game<'a>,
}

#[derive(Deserialize)]
struct Game<'a> {
    id: &'a str,
    moves: &'a str,
}

impl PlummetPair {
    /// Connects each guest to the node beside them.
    pub async fn connect([first, second]: [(&Api, Guest); 2]) -> Result<PlummetPair> {
        let seat = async |(api, Guest { token, .. }): (&Api, Guest)| {
            let socket = api.socket(&token).await?;
            anyhow::Ok(Seat { api: api.clone(), token, socket, moves: None })
        };
        Ok(PlummetPair {
            via: Via::Message,
            clock: None,
            games: Vec::new(),
            seats: [seat(first).await?, seat(second).await?],
            posts: FuturesUnordered::new(),
        })
    }

    pub async fn of_new_guests([first, second]: [&Api; 2]) -> Result<PlummetPair> {
        PlummetPair::connect([(first, first.guest().await?), (second, second.guest().await?)]).await
    }

    fn handle(&mut self, seat: usize, text: &str) -> Result<()> {
        match serde_json::from_str(text)? {
            Envelope { r#type: "four_game", .. } => {
                let GameUpdate { game } = serde_json::from_str(text)?;
                if let Some((_, announced)) = self.games.last_mut().filter(|it| it.0 == game.id) {
                    self.seats[seat].moves = Some(game.moves.len());
                    *announced = game.moves.len().max(*announced);
                }
            }
            Envelope { r#type: "error", .. } | Envelope { status: Some(300..), .. } => {
                bail!("a message was refused: {text}")
            }
            _ => {}
        }
        Ok(())
    }
}

impl Pair for PlummetPair {
    async fn begin(&mut self) -> Result<()> {
        let [host, guest] = &self.seats;
        let id = host.api.open_game(&host.token, json!({ "clock": self.clock })).await?;
        guest.api.join(&guest.token, &id).await?;
        for seat in &mut self.seats {
            if let Some((last, _)) = self.games.last() {
                seat.socket.send(&json!({ "type": "unwatch", "game": last })).await?;
            }
            seat.socket.send(&json!({ "type": "watch", "game": id })).await?;
            seat.moves = None;
        }
        self.games.push((id, 0));
        while self.seats.iter().any(|seat| seat.moves.is_none()) {
            self.listen().await?;
        }
        Ok(())
    }

    async fn send(&mut self, ply: usize, column: Column) -> Result<()> {
        let Some((game, _)) = self.games.last() else { bail!("no game has begun") };
        let (seat, column) = (&mut self.seats[ply % 2], column.number());
        let body = || json!({ "ply": ply, "column": column });
        match self.via {
            Via::Message => {
                let text =
                    format!(r#"{{"type":"move","game":"{game}","ply":{ply},"column":{column}}}"#);
                seat.socket.send_text(text).await
            }
            Via::Request => {
                let path = format!("/api/v1/four/games/{game}/moves");
                let request = json!({
                    "type": "request", "id": ply, "method": "POST", "path": path, "body": body()
                });
                seat.socket.send(&request).await
            }
            Via::Http => {
                let (api, token) = (seat.api.clone(), seat.token.clone());
                let (path, body) = (format!("four/games/{game}/moves"), body());
                let post = async move { api.post(&token, &path, body).await.map(drop) };
                self.posts.push(Box::pin(post));
                Ok(())
            }
        }
    }

    async fn listen(&mut self) -> Result<()> {
        let [first, second] = &mut self.seats;
        tokio::select! {
            text = first.socket.text() => self.handle(0, &text?),
            text = second.socket.text() => self.handle(1, &text?),
            Some(answer) = self.posts.next() => answer,
        }
    }

    fn has_received(&self, seat: usize, ply: usize) -> bool {
        self.seats[seat].moves > Some(ply)
    }
}
