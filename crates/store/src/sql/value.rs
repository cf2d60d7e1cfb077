//! What can be bound to a query.

use sqlx::Arguments;
use sqlx::postgres::PgArguments;
use sqlx::sqlite::SqliteArguments;

/// A null keeps its type, because PostgreSQL asks for it.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Integer(Option<i64>),
    Real(f64),
    Boolean(bool),
    Text(Option<&'a str>),
    Bytes(&'a [u8]),
}

macro_rules! conversions {
    ($($from:ty => |$it:ident| $value:expr,)*) => {$(
        impl<'a> From<$from> for Value<'a> {
            fn from($it: $from) -> Value<'a> {
                $value
            }
        }
    )*};
}

conversions! {
    i64 => |it| Value::Integer(Some(it)),
    u32 => |it| Value::Integer(Some(it.into())),
    Option<i64> => |it| Value::Integer(it),
    f64 => |it| Value::Real(it),
    bool => |it| Value::Boolean(it),
    &'a str => |it| Value::Text(Some(it)),
    &'a String => |it| Value::Text(Some(it)),
    Option<&'a str> => |it| Value::Text(it),
    &'a [u8] => |it| Value::Bytes(it),
}

macro_rules! arguments {
    ($name:ident: $arguments:ty) => {
        pub fn $name(values: &[Value]) -> sqlx::Result<$arguments> {
            let mut arguments = <$arguments>::default();
            arguments.reserve(values.len(), 0);
            for value in values {
                let added = match *value {
                    Value::Integer(it) => arguments.add(it),
                    Value::Real(it) => arguments.add(it),
                    Value::Boolean(it) => arguments.add(it),
                    // PostgreSQL refuses a NUL. Nothing stored has one, so this still matches nothing.
                    Value::Text(Some(it)) if it.contains('\0') => {
                        arguments.add(it.replace('\0', "\u{fffd}"))
                    }
                    Value::Text(it) => arguments.add(it),
                    Value::Bytes(it) => arguments.add(it),
                };
                added.map_err(sqlx::Error::Encode)?;
            }
            Ok(arguments)
        }
    };
}

arguments!(for_sqlite: SqliteArguments);
arguments!(for_postgres: PgArguments);
