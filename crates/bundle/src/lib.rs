//! The web client, built by this crate's build script and embedded in it.

/// A file of the client, compressed ahead of time.
pub struct Asset {
    /// From the site's root, such as `index.html` or `export/blocks.html`.
    pub path: &'static str,
    pub content_type: &'static str,
    pub plain: &'static [u8],
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

static ASSETS: &[Asset] = &include!(concat!(env!("OUT_DIR"), "/assets.rs"));

pub fn asset(path: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.path == path)
}
