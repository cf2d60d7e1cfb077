//! Enums that are stored as a word.

/// Declares an enum that can be bound to a query and read from a row, on either database.
macro_rules! text_enum {
    (pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$doc])* $variant,)+
        }

        impl From<$name> for $crate::sql::Value<'_> {
            fn from(value: $name) -> Self {
                Self::from(match value {
                    $($name::$variant => $word,)+
                })
            }
        }

        impl<Db: sqlx::Database> sqlx::Type<Db> for $name
        where
            str: sqlx::Type<Db>,
        {
            fn type_info() -> Db::TypeInfo {
                <str as sqlx::Type<Db>>::type_info()
            }
        }

        impl<'r, Db: sqlx::Database> sqlx::Decode<'r, Db> for $name
        where
            &'r str: sqlx::Decode<'r, Db>,
        {
            fn decode(value: Db::ValueRef<'r>) -> Result<Self, sqlx::error::BoxDynError> {
                match <&str as sqlx::Decode<Db>>::decode(value)? {
                    $($word => Ok($name::$variant),)+
                    other => Err(format!("{other:?} is no {}", stringify!($name)).into()),
                }
            }
        }
    };
}

pub(crate) use text_enum;
