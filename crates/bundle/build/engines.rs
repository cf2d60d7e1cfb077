//! Which releases of Node.js a package runs on.

use anyhow::{Context, Error, Result};
use semver::{Prerelease, Version, VersionReq};

/// The range in a `package.json`.
pub fn node_range(package: &str) -> Result<String> {
    let package: serde_json::Value = serde_json::from_str(package)?;
    Ok(package["engines"]["node"].as_str().context("it names no release of Node.js")?.to_owned())
}

/// A nightly build counts as the release that it leads to.
pub fn allows(range: &str, version: &str) -> Result<bool> {
    let version = Version { pre: Prerelease::EMPTY, ..version.parse().map_err(Error::msg)? };
    let choices = range.split("||").map(str::parse).collect::<Result<Vec<VersionReq>, _>>();
    Ok(choices.map_err(Error::msg)?.iter().any(|choice| choice.matches(&version)))
}
