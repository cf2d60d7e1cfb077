use std::io::Write;
use std::process::{Command, Stdio};

pub const PLUMMET: &str = env!("CARGO_BIN_EXE_plummet");

/// What the command prints, and what it says on standard error.
pub fn run(words: &[&str], input: &[u8]) -> (Option<String>, String) {
    let mut command = Command::new(PLUMMET);
    command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().expect("a started command");
    _ = process.stdin.take().expect("piped input").write_all(input);
    let output = process.wait_with_output().expect("a finished command");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    (output.status.success().then(|| text(output.stdout)), text(output.stderr))
}

/// What the command prints, or its complaint.
pub fn plummet(words: &[&str], input: &[u8]) -> Result<String, String> {
    let (output, complaint) = run(words, input);
    output.ok_or(complaint)
}
