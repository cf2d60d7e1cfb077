//! Compresses the site, and writes the table that embeds it.

use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::Path;

use anyhow::{Result, bail};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::step::{files, unless_done};

pub fn write_table(site: &Path, cache: &Path, out: &Path) -> Result<()> {
    let copies = out.join("site");
    _ = fs::remove_dir_all(&copies);
    fs::create_dir_all(&copies)?;
    fs::create_dir_all(cache)?;
    let mut table = String::from("[\n");
    for file in files(site)? {
        let path = file.strip_prefix(site)?.to_string_lossy().replace('\\', "/");
        let name = |ending: &str| format!("{}{ending}", path.replace('/', "-"));
        let (gzip, brotli) = (cache.join(name(".gz")), cache.join(name(".br")));
        unless_done(&cache.join(name(".stamp")), std::slice::from_ref(&file), || {
            compress(&fs::read(&file)?, &gzip, &brotli)
        })?;
        write!(table, "Asset {{ path: {path:?}, content_type: {:?}", content_type(&path)?)?;
        // Another profile's build may replace the shared files before this crate is compiled.
        for (field, source) in [("plain", file), ("gzip", gzip), ("brotli", brotli)] {
            let copy = copies.join(name(&format!(".{field}")));
            fs::copy(source, &copy)?;
            write!(table, ", {field}: include_bytes!({copy:?})")?;
        }
        table.push_str(" },\n");
    }
    Ok(fs::write(out.join("assets.rs"), table + "]\n")?)
}

fn compress(bytes: &[u8], gzip: &Path, brotli: &Path) -> Result<()> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    fs::write(gzip, encoder.finish()?)?;
    let mut encoded = Vec::new();
    brotli::BrotliCompress(&mut &*bytes, &mut encoded, &Default::default())?;
    Ok(fs::write(brotli, encoded)?)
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
