use serde::{Deserialize, Serialize};

use crate::IllegalMove;

/// One of the seven columns. People and messages number them from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(export_to = "four.ts"))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(try_from = "i64")]
pub struct Column(u8);

impl Column {
    pub const ALL: [Column; 7] =
        [Column(1), Column(2), Column(3), Column(4), Column(5), Column(6), Column(7)];

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl TryFrom<i64> for Column {
    type Error = IllegalMove;

    fn try_from(number: i64) -> Result<Column, IllegalMove> {
        let found = Column::ALL.into_iter().find(|column| i64::from(column.0) == number);
        found.ok_or(IllegalMove::NoSuchColumn)
    }
}
