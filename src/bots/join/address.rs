//! An arcade's address, and the room or tournament in it, as people type or paste them.

use anyhow::{Context, Result, bail, ensure};
use url::Url;

/// The first step of each page's path, after the arcade's own.
const PAGES: [&str; 9] =
    ["blocks", "four", "host", "leaderboards", "players", "sandtris", "t", "tournaments", "versus"];
/// Those that are followed by a room's or a tournament's id.
const ENTRY_PAGES: [&str; 4] = ["four", "t", "tournaments", "versus"];

#[derive(Debug)]
pub struct Address {
    root: Url,
    pub socket: Url,
    /// A room's or tournament's number or id.
    pub entry: Option<String>,
    /// From a link that a host's QR code gave.
    pub door_key: Option<String>,
}

impl Address {
    pub fn parse(url: &str, room: &str) -> Result<Address> {
        let mut address = Address::of_link(url)?;
        if room.contains('/') {
            let linked = Address::of_link(room)?;
            ensure!(linked.entry.is_some(), "{room} is not a link to a room or a tournament");
            (address.entry, address.door_key) =
                (linked.entry, linked.door_key.or(address.door_key));
        } else if !room.trim().is_empty() {
            let code = room.replace(|it: char| it.is_whitespace() || "#-".contains(it), "");
            ensure!(
                code.chars().all(|it| it.is_ascii_alphanumeric()),
                "{room} is not a room's or a tournament's number"
            );
            address.entry = Some(code);
        }
        Ok(address)
    }

    pub fn profile(&self, player_id: &str) -> String {
        format!("{}players/{player_id}", self.root)
    }

    fn of_link(typed: &str) -> Result<Address> {
        let whole = if typed.contains("://") {
            typed.to_owned()
        } else {
            format!("http://{}", typed.trim())
        };
        let link = Url::parse(&whole).with_context(|| format!("{typed} is not an address"))?;
        let steps: Vec<_> = link.path().split('/').filter(|it| !it.is_empty()).collect();
        let (prefix, page) =
            steps.split_at(steps.iter().position(|it| PAGES.contains(it)).unwrap_or(steps.len()));
        // A number is all digits, and an id is longer than any page's name.
        let is_code = |it: &str| {
            it.len() == plummet_protocol::limits::ID_LENGTH
                || it.bytes().all(|it| it.is_ascii_digit())
        };
        let entry = match page {
            [kind, code, ..] if ENTRY_PAGES.contains(kind) && is_code(code) => {
                Some((*code).to_owned())
            }
            _ => None,
        };
        let root = link
            .join(&format!("/{}", prefix.iter().map(|it| format!("{it}/")).collect::<String>()))?;
        let mut socket = root.join("api/v1/socket")?;
        _ = socket.set_scheme(match link.scheme() {
            "http" | "ws" => "ws",
            "https" | "wss" => "wss",
            _ => bail!("{typed} is not an http:// or https:// address"),
        });
        let door_key = link.fragment().and_then(|it| it.strip_prefix("door=")).map(str::to_owned);
        Ok(Address { root, socket, entry, door_key })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_addresses_and_rooms_as_people_give_them() {
        for (url, room, socket, entry) in [
            ("10.0.0.5:3000", "", "ws://10.0.0.5:3000/api/v1/socket", None),
            (
                "http://localhost:3000/",
                "482 913",
                "ws://localhost:3000/api/v1/socket",
                Some("482913"),
            ),
            (
                "HTTPS://Example.org/arcade",
                "#48291",
                "wss://example.org/arcade/api/v1/socket",
                Some("48291"),
            ),
            (
                "https://example.org/arcade/blocks/versus",
                "",
                "wss://example.org/arcade/api/v1/socket",
                None,
            ),
            ("pc:3000/four/computer", "", "ws://pc:3000/api/v1/socket", None),
            (
                "pc:3000/four/szyvzx0bs6ne?watch",
                "",
                "ws://pc:3000/api/v1/socket",
                Some("szyvzx0bs6ne"),
            ),
            (
                "pc:3000",
                "http://pc:3000/tournaments/szyvzx0bs6ne/screen",
                "ws://pc:3000/api/v1/socket",
                Some("szyvzx0bs6ne"),
            ),
        ] {
            let address = Address::parse(url, room).unwrap();
            assert_eq!((address.socket.as_str(), address.entry.as_deref()), (socket, entry));
        }
        let scanned = Address::parse("pc:3000/t/48291#door=abc", "").unwrap();
        assert_eq!(
            (scanned.entry.as_deref(), scanned.door_key.as_deref()),
            (Some("48291"), Some("abc"))
        );
        for (url, room) in [("ftp://pc", ""), ("", ""), ("pc", "bot.py"), ("pc", "pc/leaderboards")]
        {
            assert!(Address::parse(url, room).is_err(), "{url} {room}");
        }
    }
}
