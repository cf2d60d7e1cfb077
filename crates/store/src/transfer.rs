//! Copying every row between SQLite and PostgreSQL, in either direction.

use futures_util::StreamExt;
use sqlx::{AssertSqlSafe, ColumnIndex, Decode, Row, Type};

use crate::sql::{Transaction, Value, sql, with_rows};
use crate::{Store, StoreError};

const ROWS_PER_STATEMENT: usize = 100;
/// In the order of their making, in which each comes after those that it refers to. Those left out
/// are about running servers.
const TABLES: &str = "SELECT name FROM sqlite_schema WHERE type = 'table'
    AND name NOT IN ('sqlite_sequence', '_sqlx_migrations', 'nodes', 'tickets', 'changes')
    AND name NOT LIKE 'sqlite_stat%' ORDER BY rowid";
/// PostgreSQL's counters do not notice rows that bring their own numbers.
const NUMBERED_TABLES: [&str; 3] = ["chat_lines", "reports", "host_log"];

pub async fn is_empty(store: &Store) -> Result<bool, StoreError> {
    Ok(sql("SELECT id FROM players LIMIT 1").value::<String>(&store.readers).await?.is_none())
}

/// Copies all or nothing.
pub async fn everything(from: &Store, to: &Store) -> Result<(), StoreError> {
    let sqlite = if from.is_remote() { &to.readers } else { &from.readers };
    let mut tables = Vec::new();
    for name in sql(TABLES).column::<String>(sqlite).await? {
        let query = sql("SELECT name, type FROM pragma_table_info($1)").bind(&name);
        let columns: Vec<(String, String)> = query.rows(sqlite).await?;
        tables.push((name, columns));
    }
    let (mut source, mut target) = (from.readers.snapshot().await?, to.begin().await?);
    let own_id = sql("SELECT value FROM settings WHERE name = 'arcade_id'");
    let own_id: Option<String> = own_id.value(&mut target).await?;
    for query in [
        "DELETE FROM uptime",
        "DELETE FROM settings",
        "DELETE FROM links",
        "DELETE FROM class_list",
        "DELETE FROM host_log",
    ] {
        sql(query).run(&mut target).await?;
    }
    for (name, columns) in &tables {
        table(&mut source, &mut target, name, columns).await?;
    }
    for name in NUMBERED_TABLES.into_iter().filter(|_| to.is_remote()) {
        let resume =
            format!("SELECT setval(pg_get_serial_sequence('{name}', 'id'), max(id)) FROM {name}");
        sql(AssertSqlSafe(resume)).run(&mut target).await?;
    }
    // A copy is another arcade, even on the same bus.
    sql("DELETE FROM settings WHERE name = 'arcade_id'").run(&mut target).await?;
    if let Some(id) = &own_id {
        sql("INSERT INTO settings VALUES ('arcade_id', $1)").bind(id).run(&mut target).await?;
    }
    target.commit().await
}

/// Each column is a name and SQLite's type.
async fn table(
    source: &mut Transaction,
    target: &mut Transaction,
    name: &str,
    columns: &[(String, String)],
) -> Result<(), StoreError> {
    let names = columns.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    let select = AssertSqlSafe(format!("SELECT {names} FROM {name}"));
    let insert = format!("INSERT INTO {name} ({names}) {{rows}}");
    macro_rules! from {
        ($transaction:expr) => {{
            let mut chunks =
                sqlx::query(select).fetch(&mut **$transaction).chunks(ROWS_PER_STATEMENT);
            while let Some(rows) = chunks.next().await {
                let rows = rows.into_iter().collect::<Result<Vec<_>, _>>()?;
                let values = values_of(&rows, columns)?;
                with_rows(AssertSqlSafe(insert.as_str()), columns.len(), values)
                    .run(&mut *target)
                    .await?;
            }
        }};
    }
    match source {
        Transaction::Sqlite(transaction) => from!(transaction),
        Transaction::Postgres(transaction) => from!(transaction),
    }
    Ok(())
}

fn values_of<'a, R: Row>(
    rows: &'a [R],
    columns: &[(String, String)],
) -> sqlx::Result<Vec<Value<'a>>>
where
    usize: ColumnIndex<R>,
    i64: Decode<'a, R::Database> + Type<R::Database>,
    f64: Decode<'a, R::Database> + Type<R::Database>,
    bool: Decode<'a, R::Database> + Type<R::Database>,
    &'a str: Decode<'a, R::Database> + Type<R::Database>,
    &'a [u8]: Decode<'a, R::Database> + Type<R::Database>,
{
    let mut values = Vec::new();
    for row in rows {
        for (index, (_, kind)) in columns.iter().enumerate() {
            values.push(match kind.as_str() {
                "TEXT" => Value::Text(row.try_get(index)?),
                "BOOLEAN" => Value::Boolean(row.try_get(index)?),
                "DOUBLE PRECISION" => Value::Real(row.try_get(index)?),
                "BLOB" => Value::Bytes(row.try_get(index)?),
                _ => Value::Integer(row.try_get(index)?),
            });
        }
    }
    Ok(values)
}
