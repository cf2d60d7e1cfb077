use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

/// Drawn on standard error, and only if that is a terminal.
pub fn progress_bar(total: Option<usize>) -> Result<ProgressBar> {
    let (bar, template) = match total {
        Some(total) => {
            (ProgressBar::new(total as u64), "{prefix}{wide_bar} {pos}/{len}, {eta} left")
        }
        None => (ProgressBar::no_length(), "{spinner} {pos} solved in {elapsed}"),
    };
    Ok(bar.with_style(ProgressStyle::with_template(template)?))
}
