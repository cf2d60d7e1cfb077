//! Each test of the store runs once on SQLite and once on PostgreSQL.

mod appends;
mod commits;
mod copies;
mod players;
mod runs;
mod sample;
mod tickets;

/// Makes two tests of each named function, which takes a new, empty [`sample::Database`].
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {
        $crate::on_both!(@ sqlite: $($test)*);
        $crate::on_both!(@ postgres: $($test)*);
    };
    (@ $kind:ident: $($test:ident)*) => {
        mod $kind {$(
            #[tokio::test]
            async fn $test() -> $crate::Outcome {
                super::$test($crate::sample::Database::$kind().await?).await
            }
        )*}
    };
}
pub(crate) use on_both;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
