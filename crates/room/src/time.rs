/// A moment or a span, in milliseconds.
pub type Millis = i64;

/// An absence shorter than this may be a reload, and costs a player nothing.
pub const AWAY_AFTER: Millis = 15_000;
/// A player who has been away this long holds nobody up any longer.
pub const CLAIM_AFTER: Millis = 60_000;
/// The absence of a player who has deleted their account.
pub const GONE_FOR_GOOD: Millis = Millis::MAX;
/// How long a room may be left alone before its game is under way.
pub const UNSTARTED_LIFE: Millis = 30 * 60_000;
/// How long a room that closed before its game started is kept, so that its link says what happened.
pub const UNUSED_KEPT: Millis = 10 * 60_000;
