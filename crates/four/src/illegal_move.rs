/// Why a token cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("columns are numbered 1 to 7")]
    NoSuchColumn,
    #[error("that column is full")]
    ColumnFull,
    #[error("the game is over")]
    GameOver,
}
