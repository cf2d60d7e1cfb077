//! Writes the table that embeds the site.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

use crate::step::files;

/// Each field of an asset, with the ending that `build-compressed.js` gives its file.
const FORMS: [(&str, &str); 3] = [("plain", ""), ("gzip", ".gz"), ("brotli", ".br")];

pub fn write_table(site: &Path, out: &Path) -> Result<()> {
    let copies = out.join("site");
    _ = fs::remove_dir_all(&copies);
    fs::create_dir_all(&copies)?;
    let mut table = String::from("[\n");
    for file in files(site)? {
        let path = file.strip_prefix(site)?.to_string_lossy().replace('\\', "/");
        if path.ends_with(".gz") || path.ends_with(".br") {
            continue;
        }
        write!(table, "Asset {{ path: {path:?}, content_type: {:?}", content_type(&path)?)?;
        // Another profile's build may replace the shared files before this crate is compiled.
        for (field, ending) in FORMS {
            let copy = copies.join(format!("{}.{field}", path.replace('/', "-")));
            fs::copy(site.join(format!("{path}{ending}")), &copy)?;
            write!(table, ", {field}: include_bytes!({copy:?})")?;
        }
        table.push_str(" },\n");
    }
    Ok(fs::write(out.join("assets.rs"), table + "]\n")?)
}

fn content_type(path: &str) -> Result<&'static str> {
    Ok(match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("woff2") => "font/woff2",
        _ => bail!("{path} has no known content type"),
    })
}
