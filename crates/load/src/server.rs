use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use serde_json::Value;
use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// The real binary, with a database of its own, until it is dropped.
pub struct Server {
    process: Child,
    host: String,
    client: reqwest::Client,
    _folder: TempDir,
}

impl Server {
    pub fn start(binary: &Path) -> Result<Server> {
        let folder = tempfile::tempdir()?;
        let mut process = Command::new(binary)
            .args(["serve", "--listen", "127.0.0.1:0", "--rate-limit", "off", "--database"])
            .arg(folder.path().join("arcade.db"))
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {}", binary.display()))?;
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().context("no output")?).read_line(&mut greeting)?;
        let port = greeting.split_once("127.0.0.1:").context("the server did not start")?.1;
        let port: String = port.chars().take_while(char::is_ascii_digit).collect();
        let client = reqwest::Client::builder().no_proxy().build()?;
        Ok(Server { process, host: format!("127.0.0.1:{port}"), client, _folder: folder })
    }

    pub async fn post(&self, token: &str, path: &str, body: Value) -> Result<Value> {
        let request = self.client.post(format!("http://{}/api/v1/{path}", self.host));
        Ok(request.bearer_auth(token).json(&body).send().await?.error_for_status()?.json().await?)
    }

    /// A new player's token.
    pub async fn guest(&self) -> Result<String> {
        let guest = self.post("", "guests", serde_json::json!({})).await?;
        Ok(guest["token"].as_str().context("no token")?.to_owned())
    }

    pub async fn socket(&self, token: &str) -> Result<Socket> {
        let mut request = format!("ws://{}/api/v1/socket", self.host).into_client_request()?;
        request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(tokio_tungstenite::connect_async_with_config(request, Some(config), true).await?.0)
    }

    /// The processor time that it has used, on Linux.
    pub fn cpu_seconds(&self) -> Option<f64> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).ok()?;
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        Some(times.map(|ticks| ticks.parse::<f64>().ok()).sum::<Option<f64>>()? / 100.0)
    }

    /// Its resident memory, on Linux.
    pub fn megabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kibibytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
