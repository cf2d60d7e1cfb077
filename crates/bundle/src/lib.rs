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

/// The script that holds a language's texts. English has none, since it is in the code.
pub fn language_script(tag: &str) -> Option<&'static Asset> {
    let start = format!("assets/language.{tag}.");
    ASSETS.iter().find(|asset| asset.path.starts_with(&start))
}

impl Asset {
    /// This page in a language. A single file holds the language's script, and the site links to it.
    pub fn in_language(&self, tag: &str) -> String {
        let page = String::from_utf8_lossy(self.plain);
        let Some(script) = language_script(tag) else { return page.into_owned() };
        let element = match self.path.starts_with("export/") {
            true => format!("<script>{}</script>", String::from_utf8_lossy(script.plain)),
            false => format!(r#"<script defer src="{}"></script>"#, script.path),
        };
        page.replacen(r#"<html lang="en">"#, &format!(r#"<html lang="{tag}">"#), 1).replacen(
            "</title>",
            &format!("</title>\n    {element}"),
            1,
        )
    }
}

pub fn asset(path: &str) -> Option<&'static Asset> {
    ASSETS.iter().find(|asset| asset.path == path)
}
