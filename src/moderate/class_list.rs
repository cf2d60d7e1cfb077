//! `plummet moderate class-list`.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use plummet_protocol::limits::LARGEST_CLASS_LIST_BYTES;
use plummet_protocol::{ClassName, ReadName};
use plummet_server::moderation::{Layout, Moderator, read_class_list};

#[derive(Args)]
pub struct Options {
    /// A column of names, or a CSV file. Its names are shown, and not saved
    file: Option<PathBuf>,
    /// The columns that make a name, in order and from 1, such as 2,1
    #[arg(long, value_delimiter = ',', requires = "file")]
    columns: Vec<usize>,
    /// Replace the class list with the file's names
    #[arg(long, requires = "file")]
    save: bool,
}

pub async fn run(
    host: &Moderator,
    Options { file, columns, save }: Options,
) -> Result<Vec<String>> {
    let Some(file) = file else {
        let show = |ClassName { name, player }| {
            format!("{:12}  {name}", player.map(|it| it.id).unwrap_or_default())
        };
        return Ok(host.class_list().await?.names.into_iter().map(show).collect());
    };
    let (mut bytes, mut layout) = (Vec::new(), Layout::default());
    layout.columns = columns;
    // One byte past the limit is enough to refuse it.
    let read = |it: File| it.take(LARGEST_CLASS_LIST_BYTES as u64 + 1).read_to_end(&mut bytes);
    File::open(&file).and_then(read).with_context(|| format!("cannot read {}", file.display()))?;
    let preview = read_class_list(&bytes, &layout)?;
    let show = |ReadName { name, changed_from }: &ReadName| match changed_from {
        Some(full) => format!("{name}  (was {full})"),
        None => name.clone(),
    };
    let mut lines: Vec<_> = preview.names.iter().map(show).collect();
    lines.extend(preview.skipped.iter().map(|line| format!("Skipped: {line}")));
    let names: Vec<_> = preview.names.into_iter().map(|it| it.name).collect();
    lines.push(match save {
        true => format!("Names saved: {}.", host.set_class_list(&names).await?.names.len()),
        false => format!("Names read: {}. Add --save to keep them.", names.len()),
    });
    Ok(lines)
}
