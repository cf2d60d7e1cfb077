use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reqwest::redirect::Policy;
use reqwest::{Client, RequestBuilder, Response};
use serde::Deserialize;
use serde_json::{Value, json};

pub use crate::socket::NO_TOKEN;
use crate::socket::Socket;

const TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Clone, Deserialize)]
pub struct Guest {
    pub id: String,
    pub token: String,
}

/// One node's routes. Any refusal is an error. Clones share their connections.
#[derive(Clone)]
pub struct Api {
    port: u16,
    client: Client,
}

impl Api {
    pub fn new(port: u16) -> Result<Api> {
        let client = Client::builder().no_proxy().redirect(Policy::none()).timeout(TIMEOUT);
        Ok(Api { port, client: client.build()? })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// Fetches a page or an asset, as a browser on plain HTTP would.
    pub async fn file(&self, path: &str, encoding: &str) -> Result<Vec<u8>> {
        let request = self.client.get(self.url(path)).header("accept-encoding", encoding);
        Ok(send(request, NO_TOKEN).await?.bytes().await?.into())
    }

    /// `path` follows `/api/v1/`.
    pub async fn get(&self, token: &str, path: &str) -> Result<Value> {
        let request = self.client.get(self.url(&format!("api/v1/{path}")));
        Ok(send(request, token).await?.json().await?)
    }

    pub async fn post(&self, token: &str, path: &str, body: Value) -> Result<Value> {
        let request = self.client.post(self.url(&format!("api/v1/{path}"))).json(&body);
        Ok(send(request, token).await?.json().await?)
    }

    pub async fn guest(&self) -> Result<Guest> {
        Ok(serde_json::from_value(self.post(NO_TOKEN, "guests", json!({})).await?)?)
    }

    /// Opens a game of Four in a Row, and returns its id.
    pub async fn open_game(&self, token: &str, terms: Value) -> Result<String> {
        text(&self.post(token, "four/games", terms).await?["id"])
    }

    pub async fn join(&self, token: &str, game: &str) -> Result<()> {
        self.post(token, &format!("four/games/{game}/join"), json!({})).await.map(drop)
    }

    /// The ids of all their games of Four in a Row, finished or not.
    pub async fn games_of(&self, Guest { id, token }: &Guest) -> Result<Vec<String>> {
        let (mut ids, mut paths) =
            (Vec::new(), vec!["session/games".to_owned(), format!("players/{id}/games")]);
        while let Some(path) = paths.pop() {
            let page = self.get(token, &path).await?;
            for game in list(&page["games"])? {
                ids.push(text(&game["id"])?);
            }
            paths.extend(
                page["next"].as_str().map(|next| format!("players/{id}/games?before={next}")),
            );
        }
        Ok(ids)
    }

    pub async fn socket(&self, token: &str) -> Result<Socket> {
        Socket::open(self.port, "api/v1/socket", token).await
    }

    fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}/{path}", self.port)
    }
}

async fn send(request: RequestBuilder, token: &str) -> Result<Response> {
    let request = if token == NO_TOKEN { request } else { request.bearer_auth(token) };
    let response = request.send().await?;
    let (status, path) = (response.status(), response.url().path().to_owned());
    ensure!(status.is_success(), "{path} answered {status}: {}", response.text().await?);
    Ok(response)
}

pub fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().with_context(|| format!("expected text, not {value}"))?.to_owned())
}

pub fn list(value: &Value) -> Result<&Vec<Value>> {
    value.as_array().with_context(|| format!("expected a list, not {value}"))
}
