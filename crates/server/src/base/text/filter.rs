//! Whether a name or a line is rude.
//!
//! The library finds rude words in many disguises, but it also finds them inside a great many real
//! names, such as Hancock, Anushka and Yoshito. So a find counts only where it stands as a word.

use std::collections::HashSet;
use std::iter;

use rustrict::{Censor, Type};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::appearance::appearance;
use super::{folded, is_invisible};

/// It is a private-use character, so no word has it.
const MASK: char = '\u{e000}';

/// What can be joined to the front or the back of a rude word, and leave it one.
const PREFIXES: [&str; 24] = [
    "i", "im", "u", "ur", "you", "your", "my", "mr", "mrs", "the", "big", "little", "lil", "fat",
    "dumb", "bull", "dog", "horse", "holy", "eat", "love", "like", "super", "x",
];
const SUFFIXES: [&str; 29] = [
    "s", "es", "ed", "er", "ing", "y", "ty", "py", "u", "you", "me", "my", "self", "off", "head",
    "face", "hole", "butt", "bag", "wit", "brain", "boy", "girl", "lord", "master", "lover",
    "eater", "king", "x",
];
const MOST_JOINED: usize = 3;

/// No innocent word or name holds one of these, or any find as long as `LONG_FIND`.
const NEVER_INNOCENT: [&str; 2] = ["fuck", "bitch"];
const LONG_FIND: usize = 6;

/// Real names that the rules above would still refuse.
const NAMES: [&str; 16] = [
    "cocker",
    "cumming",
    "cummings",
    "dikshit",
    "dong",
    "gaylord",
    "glasscock",
    "hooker",
    "kuntz",
    "niger",
    "osama",
    "phuc",
    "shittu",
    "vandyke",
    "weiner",
    "wiener",
];

#[derive(Default)]
pub struct WordFilter {
    /// The host's own words, by their appearance.
    blocked: HashSet<String>,
    /// Those that have no letters, such as emoji.
    blocked_symbols: Vec<String>,
    allowed: HashSet<String>,
}

impl WordFilter {
    pub fn new(blocked: &[String], allowed: &[String]) -> WordFilter {
        let (blocked_symbols, words): (Vec<_>, _) =
            blocked.iter().cloned().partition(|word| appearance(word).is_empty());
        let allowed = allowed.iter().map(String::as_str).chain(NAMES);
        WordFilter {
            blocked: words.iter().map(|word| appearance(word)).collect(),
            blocked_symbols,
            allowed: allowed.map(|word| folded(word).replace(' ', "")).collect(),
        }
    }

    pub fn refuses(&self, text: &str) -> bool {
        // The library drops accents too. Doing it first keeps its answer in step with the text.
        let plain: String = text.nfkd().filter(|&c| !is_invisible(c) || c == ' ').nfc().collect();
        self.blocked_symbols.iter().any(|symbol| text.contains(symbol))
            || self.has_blocked_word(&plain)
            || has_rude_word(&self.without_allowed(&plain))
    }

    /// Neighbouring pieces are tried together, which finds phrases and letters that are spaced out.
    fn has_blocked_word(&self, text: &str) -> bool {
        let Some(longest) = self.blocked.iter().map(String::len).max() else { return false };
        let pieces: Vec<_> = pieces(text).map(appearance).filter(|it| !it.is_empty()).collect();
        (0..pieces.len()).any(|first| {
            let joined = pieces[first..].iter().scan(String::new(), |joined, piece| {
                *joined += piece;
                (joined.len() <= longest + 1).then(|| joined.clone())
            });
            joined.into_iter().any(|it| {
                self.blocked.contains(&it) || self.blocked.contains(it.trim_end_matches('s'))
            })
        })
    }

    /// An allowed name may be two words, as Van Dyke is.
    fn without_allowed(&self, text: &str) -> String {
        let mut words: Vec<_> = text.split_word_bounds().collect();
        for span in [3, 1] {
            for first in 0..words.len().saturating_sub(span - 1) {
                let phrase = &mut words[first..first + span];
                if self.allowed.contains(&phrase.concat().to_lowercase().replace(' ', "")) {
                    phrase.fill(" ");
                }
            }
        }
        words.concat()
    }
}

/// Whether the library finds something that is not just a part of a longer word.
fn has_rude_word(text: &str) -> bool {
    let censored = Censor::from_str(text)
        .with_censor_first_character_threshold(Type::ANY)
        .with_censor_replacement(MASK)
        .censor();
    let letters: Vec<_> = text.chars().collect();
    let masked: Vec<_> = censored.chars().take(letters.len()).map(|it| it == MASK).collect();
    let mut start = 0;
    masked.chunk_by(bool::eq).any(|run| {
        start += run.len();
        run[0] && is_word(&letters, start - run.len(), start)
    })
}

fn is_word(letters: &[char], start: usize, end: usize) -> bool {
    let is_boundary =
        |&at: &usize| at == 0 || at == letters.len() || !is_same_word(letters[at - 1], letters[at]);
    let word_start = (0..=start).rev().find(is_boundary).unwrap_or(0);
    let word_end = (end..=letters.len()).find(is_boundary).unwrap_or(end);
    let [before, found, after] = [word_start..start, start..end, end..word_end]
        .map(|range| String::from_iter(&letters[range]).to_lowercase());
    (is_made_of(&before, &PREFIXES, MOST_JOINED) && is_made_of(&after, &SUFFIXES, MOST_JOINED))
        || NEVER_INNOCENT.iter().any(|word| found.contains(word))
        || (end - start >= LONG_FIND && !found.contains(' '))
}

fn is_made_of(text: &str, parts: &[&str], most: usize) -> bool {
    let mut rests = parts.iter().filter_map(|part| text.strip_prefix(part));
    text.is_empty() || (most > 0 && rests.any(|rest| is_made_of(rest, parts, most - 1)))
}

/// A capital after a small letter begins a word, as in "BigName".
fn is_same_word(first: char, second: char) -> bool {
    let has_case = |c: char| c.is_lowercase() || c.is_uppercase();
    has_case(first) && has_case(second) && !(first.is_lowercase() && second.is_uppercase())
}

/// The words of a text, split again wherever digits, marks or a capital break one up.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split_word_bounds().flat_map(|mut rest| {
        iter::from_fn(move || {
            let mut pairs = rest.chars().zip(rest.char_indices().skip(1));
            let breaks = |a: char, b: char| (a.is_ascii() || b.is_ascii()) && !is_same_word(a, b);
            let end = pairs.find(|&(a, (_, b))| breaks(a, b)).map_or(rest.len(), |(_, (at, _))| at);
            let piece;
            (piece, rest) = rest.split_at(end);
            (!piece.is_empty()).then_some(piece)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Those of the texts, which have `|` between them, that the filter does not treat as expected.
    fn misjudged<'a>(filter: &WordFilter, is_rude: bool, texts: &'a str) -> Vec<&'a str> {
        texts.split('|').filter(|text| filter.refuses(text) != is_rude).collect()
    }

    #[test]
    fn innocent_words_and_names_that_hold_a_rude_one_pass() {
        let texts = "Scunthorpe|Penistone|Cockburn|Hancock|hitchcock|Sexton|Essex|Emily Dickinson|\
            Dickson|Kshitij|HARSHIT|Ashita|Nazir|Nazia|Wankhede|Analise|Assange|Yoshito|Matsushita|\
            Fukuda|Anushka|Hardik|Pornthip|Semenya|Lightwater|Ben Issa|Adolfo|Suki|Sukhdeep|Fagan|\
            Pissarro|Negrete|Nguyễn Phúc|Ann Cummings|Jo Van Dyke|Dikshit|Osama|Lipshitz|Shittu|\
            assassin|classic|therapist|shuttlecock|push it|it was hit|you killed me|Pupil 14|李明|\
            Zoë|Sexton's turn|gg|🙂";
        assert_eq!(misjudged(&WordFilter::new(&[], &[]), false, texts), [""; 0]);
    }

    #[test]
    fn rude_words_are_found_in_their_disguises() {
        let texts = "fuck|f u c k|f.u.c.k|fuuuck|f*ck|FÜCK|ｆｕｃｋ|fu\u{200d}ck|sh1t|$hit|shitty|\
            shithead|bullshit|fuckface|xXfuckXx|abcfuckabc|BigDick|bigdick69|a55hole|b1tch|wanker|\
            cocksucker|ilovesex|ishitmyself|piss off|kill yourself|Scunthorpe cunt|Hancock is a cock|\
            mr_penis|Hitler123|well, shit.";
        assert_eq!(misjudged(&WordFilter::new(&[], &[]), true, texts), [""; 0]);
    }

    #[test]
    fn the_hosts_words_are_blocked_as_whole_words_and_their_exceptions_pass() {
        let words = |list: &[&str]| list.iter().map(|it| it.to_string()).collect::<Vec<_>>();
        let filter =
            WordFilter::new(&words(&["Noob", "mr grumpy", "rat", "🍆", "笨蛋"]), &words(&["Dick"]));
        let rude =
            "NOOB|n00b|noobs!|n o o b|xX_noob_Xx|BigNoob99|hi Mr. Grumpy|a rat|so 🍆|你是笨蛋啊";
        assert_eq!(misjudged(&filter, true, rude), [""; 0]);
        assert_eq!(misjudged(&filter, false, "rather|Pratt|grumpy|Dick Smith"), [""; 0]);
    }
}
