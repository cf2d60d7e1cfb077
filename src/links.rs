//! Writing out one-use links. A command cannot know where the arcade is served, so a server leaves
//! its addresses in the database.

use plummet_protocol::OneUseLink;
use plummet_store::{Store, StoreError};

const SETTING: &str = "addresses";
const USUAL_ADDRESS: &str = "http://127.0.0.1:3000";

/// The first is for this machine, and any second for other devices.
pub async fn remember_addresses(store: &Store, addresses: &[String]) -> Result<(), StoreError> {
    let value = addresses.join("\n");
    if store.setting(SETTING).await?.as_ref() != Some(&value) {
        store.change_settings(&[(SETTING, &value)]).await?;
    }
    Ok(())
}

/// Each link ends its line, so that a terminal can open it.
pub async fn describe(
    purpose: &str,
    store: &Store,
    link: &OneUseLink,
) -> Result<String, StoreError> {
    let addresses = store.setting(SETTING).await?.unwrap_or_else(|| USUAL_ADDRESS.to_owned());
    let urls = addresses.lines().map(|it| format!("{}/{}", it.trim_end_matches('/'), link.path));
    let life = match link.expires_in_ms / 60_000 {
        minutes @ ..120 => format!("{minutes} minutes"),
        minutes => format!("{} hours", minutes / 60),
    };
    let urls = urls.collect::<Vec<_>>().join("\nor, on another device, ");
    Ok(format!("{purpose} {urls}\nThe link works once, and lasts {life}."))
}
