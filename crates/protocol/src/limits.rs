//! Sizes that the server enforces, and that a client may show or check beforehand.

/// In characters as a reader would count them.
pub const LONGEST_NAME: usize = 24;
pub const LONGEST_LOGIN: usize = 32;
pub const LONGEST_LINE: usize = 500;
pub const SHORTEST_PASSWORD: usize = 8;
pub const LONGEST_PASSWORD: usize = 256;
/// Long enough for a game that was left paused over a holiday.
pub const SEED_LIFE_MS: i64 = 30 * 24 * 60 * 60 * 1000;
/// A channel shows this many of its players' lines, and as many of its spectators'.
pub const CHAT_LINES: usize = 100;
/// Of a player's or a game's id.
pub const ID_LENGTH: usize = 12;
pub const ROOM_DIGITS: u32 = 6;
/// The waiting rooms, of all games, past which a player cannot open another.
pub const MOST_WAITING_ROOMS: u32 = 10;
/// Of an `Idempotency-Key`.
pub const LONGEST_KEY: usize = 64;
/// Of the arcade's title and notice.
pub const LONGEST_TITLE: usize = 40;
pub const LONGEST_NOTICE: usize = 300;
/// Of a door code.
pub const SHORTEST_CODE: usize = 4;
pub const LONGEST_CODE: usize = 12;
/// In each of the filter's lists.
pub const MOST_WORDS: usize = 500;
pub const MOST_CLASS_NAMES: usize = 1_000;
pub const LARGEST_CLASS_LIST_BYTES: usize = 1_000_000;

/// Of a tournament's name. A team's is as long as a player's.
pub const LONGEST_TOURNAMENT_NAME: usize = 40;
/// One fewer than a room's, so that a typed number shows which it is.
pub const TOURNAMENT_DIGITS: u32 = 5;
pub const MOST_TEAMS: usize = 16;
/// The unfinished tournaments past which a player cannot make another, unless they are a host.
pub const MOST_OPEN_TOURNAMENTS: u32 = 5;

/// The unanswered challenges past which a player cannot make another.
pub const MOST_OPEN_CHALLENGES: usize = 5;
