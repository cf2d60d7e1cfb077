//! What a running server prints, and how it meets its system.

use std::path::Path;

use tempfile::tempdir;

use crate::running::{Running, plummet, serve};

#[tokio::test]
async fn with_lan_it_prints_the_address_for_invitations_and_a_qr_code() {
    let folder = tempdir().unwrap();
    let mut command = serve("0", &folder.path().join("a.db"));
    command.arg("--lan");
    let server = Running::start(command);
    let invitation = server.get("arcade").await["invite_url"].take();
    let (_, port) = server.url.rsplit_once(':').unwrap();
    match plummet_server::lan_addresses().first() {
        Some(address) => {
            assert_eq!(invitation, format!("http://{address}:{port}/"));
            assert!(server.greeting.contains(&format!("join at http://{address}:{port}\n██")));
        }
        None => assert!(invitation.is_null() && server.greeting.contains("no network")),
    }
}

#[test]
fn only_commands_that_use_a_database_offer_to_name_one() {
    for (command, uses_one) in
        [("serve", true), ("moderate", true), ("backup", true), ("export", false), ("four", false)]
    {
        let help = plummet(&[command, "--help"], Path::new("a.db")).unwrap();
        assert_eq!(help.contains("--database <"), uses_one, "{help}");
    }
}

#[test]
fn help_has_examples_and_each_shell_has_completions() {
    for command in ["serve", "moderate", "backup", "restore", "copy"] {
        assert!(plummet(&[command, "--help"], Path::new("a.db")).unwrap().contains("\nExample"));
    }
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = plummet(&["completions", shell], Path::new("a.db")).unwrap();
        assert!(script.contains("public-url") && script.contains("remove-score"), "{shell}");
    }
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::fs::{self, File};

    use futures_util::{SinkExt, StreamExt};
    use plummet_rig::Postgres;
    use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};
    use serde_json::{Value, json};

    use super::*;
    use crate::running::text;

    #[tokio::test]
    async fn the_log_is_structured_and_has_no_secret() {
        let (folder, postgres) = (tempdir().unwrap(), Postgres::start().unwrap());
        let url = postgres.new_database().unwrap().replace('@', ":hunter2@");
        let (mut command, log) = (serve("0", Path::new(&url)), folder.path().join("log"));
        command.args(["--log-format", "json"]).env("PLUMMET_LOG", "trace");
        command.stderr(File::create(&log).unwrap());
        let mut server = Running::start(command);
        let game = server.game().await;
        let login = json!({ "login": "ada", "password": "open sesame" });
        server.post("", "session", login.clone()).await;
        let address = format!("{}/api/v1/socket", server.url.replace("http", "ws"));
        let (mut socket, _) = tokio_tungstenite::connect_async(address).await.unwrap();
        let request = json!({ "type": "request", "id": 1, "method": "POST", "path": "/api/v1/session", "body": login });
        socket.send(request.to_string().into()).await.unwrap();
        socket.next().await.unwrap().unwrap();
        drop(socket);
        kill_process(Pid::from_child(&server.process), Signal::TERM).unwrap();
        assert!(server.process.wait().unwrap().success());

        let log = fs::read_to_string(log).unwrap();
        let lines: Vec<Value> = log.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        let is_join = |it: &Value| it["route"] == "/api/v1/four/games/{id}/join";
        assert!(lines.iter().any(|it| is_join(it) && it["status"] == 200));
        let (_, private_id) = game.path.rsplit_once('/').unwrap();
        for secret in ["hunter2", "open sesame", &game.tokens[0], private_id] {
            assert!(!log.contains(secret) && !server.greeting.contains(secret), "{secret}");
        }
    }

    /// A limit on the size of its files stands in for the disk's.
    #[tokio::test]
    async fn a_full_disk_refuses_moves_until_there_is_room() {
        let folder = tempdir().unwrap();
        let database = folder.path().join("a.db");
        let server = Running::start(serve("0", &database));
        let allow = |bytes| {
            let limit = Rlimit { current: bytes, maximum: None };
            prlimit(Some(Pid::from_child(&server.process)), Resource::Fsize, limit).unwrap();
        };
        let game = server.game().await;
        server.play(&game, 0, 4).await;

        allow(Some(fs::metadata(folder.path().join("a.db-wal")).unwrap().len() + 100));
        let refusal = server.play(&game, 1, 1).await;
        assert_eq!(refusal["code"], "storage_unavailable");
        assert!(text(&refusal["detail"]).contains("disk is full"), "{refusal}");
        assert_eq!(server.get(&game.path).await["moves"], "4");

        allow(None);
        assert_eq!(server.play(&game, 1, 5).await["moves"], "45");
        drop(server);
        assert_eq!(Running::start(serve("0", &database)).get(&game.path).await["moves"], "45");
    }
}
