//! What tests do as a host, and as someone at the door.

use plummet_server::moderation::Moderator;
use reqwest::Method;
use serde_json::{Value, json};

use super::{Arcade, Guest, Reply, Socket, text};

impl Reply {
    #[track_caller]
    pub fn player(self) -> Guest {
        let guest = self.ok();
        Guest { id: text(&guest["id"]), token: text(&guest["token"]) }
    }
}

impl Arcade {
    /// What `plummet moderate` acts through.
    pub async fn command_line(&self) -> Moderator {
        Moderator::new(self.store().await, self.clock.clone())
    }

    pub async fn host(&self) -> Guest {
        let link = self.command_line().await.host_link().await.expect("a link");
        self.open_link("use", &link.path).await.player()
    }

    /// `step` is `check` or `use`.
    pub async fn open_link(&self, step: &str, path: &str) -> Reply {
        let secret = path.trim_start_matches("welcome#");
        self.knock(&format!("links/{step}"), json!({ "secret": secret })).await
    }

    /// Posts with no token.
    pub async fn knock(&self, path: &str, body: Value) -> Reply {
        self.send(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn set(&self, host: &Guest, change: Value) -> Reply {
        self.call(Method::PATCH, host, "host/settings", change).await
    }

    pub async fn deal_with(&self, host: &Guest, who: &Guest, change: Value) -> Reply {
        self.call(Method::PATCH, host, &format!("host/players/{}", who.id), change).await
    }

    pub async fn delete(&self, who: &Guest, path: &str) -> Reply {
        self.call(Method::DELETE, who, path, json!({})).await
    }

    pub async fn take_name(&self, who: &Guest, name: &str) -> Reply {
        self.call(Method::PATCH, who, "session", json!({ "name": name })).await
    }

    /// A socket that has had its first news of the settings.
    pub async fn watch_arcade(&self, who: Option<&Guest>) -> Socket {
        let mut socket = self.socket(who).await;
        socket.send(json!({ "type": "watch_arcade", "playing": "sand" })).await;
        socket.next("arcade").await;
        socket
    }
}
