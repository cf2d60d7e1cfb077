//! A bot's command.

use std::path::Path;

use anyhow::{Context, Result};

/// How to start a bot, and start it again.
pub struct Launch {
    pub words: Vec<String>,
    /// Whether what it writes to standard error is passed on.
    pub shows_stderr: bool,
}

impl Launch {
    pub fn of_command(command: &str) -> Result<Launch> {
        Ok(Launch { words: words_of(command)?, shows_stderr: false })
    }

    /// For the words after `--`, which may be one quoted command.
    pub fn of_words(words: Vec<String>) -> Result<Launch> {
        let words = if let [command] = &words[..] { words_of(command)? } else { words };
        Ok(Launch { words, shows_stderr: true })
    }

    pub fn text(&self) -> String {
        self.words.join(" ")
    }

    /// The name of its script if it has one, and otherwise of its program.
    pub fn short_name(&self) -> String {
        let mut paths = self.words.iter().map(Path::new);
        let script = paths.clone().skip(1).find(|path| path.is_file());
        let stem = script.or_else(|| paths.next()).and_then(Path::file_stem);
        stem.unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn words_of(command: &str) -> Result<Vec<String>> {
    // A path that exists is taken whole, whatever spaces or backslashes it has.
    if Path::new(command).is_file() {
        return Ok(vec![command.to_owned()]);
    }
    // Wine and WSL run Windows programs, so their paths turn up on other systems too.
    let is_for_windows = cfg!(windows) || has_windows_path(command);
    let words = if is_for_windows { split_windows_style(command) } else { shlex::split(command) };
    words.with_context(|| format!("a quote is left open in {command}"))
}

/// Whether, outside quotes, a backslash comes before a letter or digit. A shell would drop it.
fn has_windows_path(command: &str) -> bool {
    let (mut symbols, mut quote) = (command.chars(), None);
    while let Some(symbol) = symbols.next() {
        match (symbol, quote) {
            ('\\', None | Some('"')) => {
                let escaped = symbols.next();
                if quote.is_none() && escaped.is_some_and(char::is_alphanumeric) {
                    return true;
                }
            }
            ('"' | '\'', None) => quote = Some(symbol),
            _ if quote == Some(symbol) => quote = None,
            _ => {}
        }
    }
    false
}

/// A backslash is an ordinary character. So is an apostrophe, unless it begins a word.
fn split_windows_style(command: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for symbol in command.chars() {
        match quote {
            Some(open) if symbol == open => quote = None,
            None if symbol.is_whitespace() => words.extend(word.take()),
            None if symbol == '"' || (symbol == '\'' && word.is_none()) => {
                quote = Some(symbol);
                word.get_or_insert_default();
            }
            _ => word.get_or_insert_default().push(symbol),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        for (command, words) in [
            (
                r"C:\bots\cc.exe --config .\a.json",
                &[r"C:\bots\cc.exe", "--config", r".\a.json"][..],
            ),
            (r#""C:\Program Files\bot.exe" -x"#, &[r"C:\Program Files\bot.exe", "-x"]),
            (r#"\\host\share\bot.exe dir\ """#, &[r"\\host\share\bot.exe", r"dir\", ""]),
            (r"py C:\Users\O'Brien\bot.py 'a b'", &["py", r"C:\Users\O'Brien\bot.py", "a b"]),
        ] {
            assert_eq!(words_of(command).unwrap(), words);
        }
        assert!(words_of(r#"C:\bot.exe "open"#).is_err());
    }

    #[cfg(unix)]
    #[test]
    fn a_shell_command_keeps_its_escapes() {
        let words = words_of(r#"./my\ bot 'printf \n' "a\"b""#).unwrap();
        assert_eq!(words, ["./my bot", r"printf \n", "a\"b"]);
    }
}
