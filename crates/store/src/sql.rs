//! One set of queries for both databases. sqlx's own `Any` driver cannot read SQLite's booleans.

mod text_enum;
mod value;

use std::fmt::Write;
use std::time::Duration;

use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, FromRow, PgPool, Postgres, SqlSafeStr, SqlStr, Sqlite, SqlitePool};

pub(crate) use self::text_enum::text_enum;
pub use self::value::Value;
use crate::StoreError;

/// A network connection can hang without closing.
const QUERY_TIMEOUT: Duration = Duration::from_secs(15);
/// Limits the rows in a statement, since each different count is another prepared statement to
/// cache.
pub const ROWS_PER_STATEMENT: usize = 48;
pub const STATEMENT_CACHE_SIZE: usize = 400;

#[derive(Clone)]
pub enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// Rolls back unless it is committed.
pub enum Transaction {
    Sqlite(sqlx::Transaction<'static, Sqlite>),
    Postgres(sqlx::Transaction<'static, Postgres>),
}

impl Pool {
    pub async fn begin(&self) -> Result<Transaction, StoreError> {
        Ok(match self {
            Pool::Sqlite(pool) => Transaction::Sqlite(pool.begin_with("BEGIN IMMEDIATE").await?),
            Pool::Postgres(pool) => Transaction::Postgres(with_timeout(pool.begin()).await?),
        })
    }

    /// For reading the whole database as it was at one moment.
    pub async fn snapshot(&self) -> Result<Transaction, StoreError> {
        Ok(match self {
            Pool::Sqlite(pool) => Transaction::Sqlite(pool.begin().await?),
            Pool::Postgres(pool) => Transaction::Postgres(
                pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?,
            ),
        })
    }

    pub async fn close(&self) {
        match self {
            Pool::Sqlite(pool) => pool.close().await,
            Pool::Postgres(pool) => pool.close().await,
        }
    }
}

impl Transaction {
    pub async fn commit(self) -> Result<(), StoreError> {
        match self {
            Transaction::Sqlite(transaction) => Ok(transaction.commit().await?),
            Transaction::Postgres(transaction) => with_timeout(transaction.commit()).await,
        }
    }

    /// Takes the advisory lock `name` until the transaction ends. SQLite needs none, since it has
    /// one writer at a time.
    pub async fn lock(&mut self, name: &str) -> Result<(), StoreError> {
        if let Transaction::Postgres(_) = self {
            sql("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))")
                .bind(name)
                .run(self)
                .await?;
        }
        Ok(())
    }
}

async fn with_timeout<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T, StoreError> {
    Ok(tokio::time::timeout(QUERY_TIMEOUT, work).await.map_err(|_| StoreError::timed_out())??)
}

/// Where a query runs.
pub enum Executor<'a> {
    Pool(&'a Pool),
    Transaction(&'a mut Transaction),
}

impl<'a> From<&'a Pool> for Executor<'a> {
    fn from(pool: &'a Pool) -> Executor<'a> {
        Executor::Pool(pool)
    }
}

impl<'a> From<&'a mut Transaction> for Executor<'a> {
    fn from(transaction: &'a mut Transaction) -> Executor<'a> {
        Executor::Transaction(transaction)
    }
}

pub trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> {}
impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow>> Row for T {}

#[must_use]
pub struct Sql<'a> {
    text: SqlStr,
    values: Vec<Value<'a>>,
    /// If the values are rows, how many each has.
    width: Option<usize>,
}

pub fn sql<'a>(text: impl SqlSafeStr) -> Sql<'a> {
    Sql { text: text.into_sql_str(), values: Vec::new(), width: None }
}

/// Statements that between them cover `rows`, each put where `text` says `{rows}`.
pub fn for_rows<'a, const WIDTH: usize>(
    text: &'static str,
    rows: impl IntoIterator<Item = [Value<'a>; WIDTH]>,
) -> Vec<Sql<'a>> {
    let values: Vec<_> = rows.into_iter().flatten().collect();
    let chunks = values.chunks(WIDTH * ROWS_PER_STATEMENT);
    chunks.map(|values| with_rows(text, WIDTH, values.to_vec())).collect()
}

pub fn with_rows<'a>(text: impl SqlSafeStr, width: usize, values: Vec<Value<'a>>) -> Sql<'a> {
    Sql { values, width: Some(width), ..sql(text) }
}

impl Sql<'_> {
    /// SQLite gets `?` placeholders, because it looks each `$N` up by name, which is slow when
    /// there are many.
    fn text(&self, is_numbered: bool) -> SqlStr {
        let Some(width) = self.width else { return self.text.clone() };
        let mut rows = String::from("VALUES (");
        for index in 0..self.values.len() {
            rows += match (index, index % width) {
                (0, _) => "",
                (_, 0) => "),(",
                _ => ",",
            };
            _ = if is_numbered { write!(rows, "${}", index + 1) } else { rows.write_char('?') };
        }
        rows.push(')');
        AssertSqlSafe(self.text.as_str().replace("{rows}", &rows)).into_sql_str()
    }
}

/// Evaluates `$work` with a query and an executor of whichever database `$on` is.
macro_rules! on_either {
    ($sql:expr, $on:expr, |$query:ident, $executor:ident| $work:expr) => {{
        let on = $on;
        let is_postgres = matches!(
            on,
            Executor::Pool(Pool::Postgres(_)) | Executor::Transaction(Transaction::Postgres(_))
        );
        let (text, values) = ($sql.text(is_postgres), $sql.values);
        macro_rules! with {
            ($arguments:ident, $target:expr) => {{
                let $query = sqlx::query_with(text, value::$arguments(&values)?);
                let $executor = $target;
                $work
            }};
        }
        match on {
            Executor::Pool(Pool::Sqlite(pool)) => Ok(with!(for_sqlite, pool)?),
            Executor::Transaction(Transaction::Sqlite(it)) => Ok(with!(for_sqlite, &mut **it)?),
            Executor::Pool(Pool::Postgres(pool)) => {
                with_timeout(async { with!(for_postgres, pool) }).await
            }
            Executor::Transaction(Transaction::Postgres(it)) => {
                with_timeout(async { with!(for_postgres, &mut **it) }).await
            }
        }
    }};
}

type Boxed<'a, T> = futures_util::future::BoxFuture<'a, Result<T, StoreError>>;

// The futures are boxed because each is large, and would swell every task that might await one.
impl<'a> Sql<'a> {
    pub fn bind(mut self, value: impl Into<Value<'a>>) -> Sql<'a> {
        self.values.push(value.into());
        self
    }

    /// Returns the number of rows changed.
    pub fn run(self, on: impl Into<Executor<'a>>) -> Boxed<'a, u64> {
        let on = on.into();
        Box::pin(async move {
            on_either!(self, on, |query, executor| {
                query.execute(executor).await.map(|done| done.rows_affected())
            })
        })
    }

    pub fn rows<T: Row + Send + 'a>(self, on: impl Into<Executor<'a>>) -> Boxed<'a, Vec<T>> {
        let on = on.into();
        Box::pin(async move {
            on_either!(self, on, |query, executor| {
                let rows = query.fetch_all(executor).await?;
                rows.iter().map(T::from_row).collect::<sqlx::Result<_>>()
            })
        })
    }

    pub async fn row<T: Row + Send + 'a>(
        self,
        on: impl Into<Executor<'a>>,
    ) -> Result<Option<T>, StoreError> {
        Ok(self.rows(on).await?.into_iter().next())
    }

    /// For a query of one column.
    pub async fn column<T: Send + 'a>(
        self,
        on: impl Into<Executor<'a>>,
    ) -> Result<Vec<T>, StoreError>
    where
        (T,): Row,
    {
        Ok(self.rows(on).await?.into_iter().map(|(value,)| value).collect())
    }

    pub async fn value<T: Send + 'a>(
        self,
        on: impl Into<Executor<'a>>,
    ) -> Result<Option<T>, StoreError>
    where
        (T,): Row,
    {
        Ok(self.column(on).await?.into_iter().next())
    }

    /// For a query that always returns one value.
    pub async fn only<T: Send + 'a>(self, on: impl Into<Executor<'a>>) -> Result<T, StoreError>
    where
        (T,): Row,
    {
        Ok(self.value(on).await?.ok_or(sqlx::Error::RowNotFound)?)
    }
}
