//! Finding what the host has named.

use anyhow::{Result, bail};
use plummet_store::{Store, StoredPlayer};

use super::lists::describe;

/// An id, however it was typed, or the one that ends a link.
pub fn id_in(typed: &str) -> String {
    let mut words = typed.rsplit(|c: char| !c.is_ascii_alphanumeric());
    words.find(|word| word.len() == 12).unwrap_or(typed).to_ascii_lowercase()
}

pub async fn find(store: &Store, typed: &str) -> Result<StoredPlayer> {
    // A name may hold another player's id, so only a link is searched for one.
    let id = if typed.contains("://") { id_in(typed) } else { typed.trim().to_ascii_lowercase() };
    if let Some(player) = store.player(&id).await? {
        return Ok(player);
    }
    let name = typed.trim().to_lowercase();
    let mut found = store.accounts().await?;
    found.retain(|account| account.player.name.to_lowercase() == name);
    match found.as_slice() {
        [] => bail!("no player has that id or name; `plummet moderate players` lists them"),
        [only] => Ok(only.player.clone()),
        several => {
            let lines: Vec<_> = several.iter().map(describe).collect();
            bail!("{} players have that name; give one's id:\n{}", lines.len(), lines.join("\n"))
        }
    }
}
