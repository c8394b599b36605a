//! The boards of best results, in SQLite.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use tokio::{sync::Semaphore, task::spawn_blocking, time::timeout};

use crate::{
    online::{
        Refusal, clean_name,
        leaders::{self, Answer, BoardName, Checked, Entry, PLACES, Question},
    },
    rules::Day,
};

const LONGEST_CHECK: Duration = Duration::from_secs(10);
/// How long a replay waits for those before it to be checked.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
const DAYS_KEPT: u32 = 30;

/// The file's `user_version` is how many of these it has had. New ones go at the end.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE results (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        board TEXT NOT NULL,
        day INTEGER NOT NULL,
        name TEXT NOT NULL,
        result INTEGER NOT NULL,
        -- The less this is, the better. Ticks break a tie, and then the id.
        rank INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        -- With the result and the ticks, it tells a game that is sent again.
        seed INTEGER NOT NULL,
        replay BLOB NOT NULL
    ) STRICT;
    CREATE INDEX results_by_rank ON results (board, day, rank, ticks, id);
"];

#[derive(Debug, thiserror::Error)]
#[error("cannot open the results in {}: {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: Box<dyn std::error::Error>,
}

pub struct Results {
    database: Arc<Mutex<Connection>>,
    /// Replays are checked one at a time, which leaves the other cores to the rooms.
    checker: Arc<Semaphore>,
}

fn open(path: &Path) -> Result<Connection, Box<dyn std::error::Error>> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    let mut database = Connection::open(path)?;
    // With these, a commit is on the disk by the time that it returns.
    database.pragma_update(None, "journal_mode", "WAL")?;
    database.pragma_update(None, "synchronous", "FULL")?;
    let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let done: u32 = change.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let left = MIGRATIONS.get(done as usize..);
    for migration in left.ok_or(io::Error::other("a newer Tilefall has written them"))? {
        change.execute_batch(migration)?;
    }
    change.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    change.commit()?;
    Ok(database)
}

fn entries(database: &Connection, board: &BoardName) -> rusqlite::Result<Vec<Entry>> {
    let sql = "SELECT id, name, result FROM results WHERE board = ?1 AND day = ?2
               ORDER BY rank, ticks, id";
    let entry = |row: &rusqlite::Row| {
        Ok(Entry { id: row.get(0)?, name: row.get(1)?, result: row.get::<_, i64>(2)? as u64 })
    };
    database.prepare(sql)?.query_map(params![board.query, board.day], entry)?.collect()
}

/// Stores a result, unless the board has that game already. Returns its place.
fn add(
    database: &mut Connection,
    name: &str,
    Checked { board, result, replay }: Checked,
    today: Day,
) -> rusqlite::Result<Option<u32>> {
    let result = i64::try_from(result).unwrap_or(i64::MAX);
    let rank = if replay.summary.options.measure().grows() { -result } else { result };
    let (ticks, seed) = (replay.summary.outcome.ticks as i64, replay.seed as i64);
    let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let known = change.query_row(
        "SELECT id FROM results WHERE (board, day, rank, ticks, seed) = (?1, ?2, ?3, ?4, ?5)",
        params![board.query, board.day, rank, ticks, seed],
        |row| row.get(0),
    );
    let id = match known.optional()? {
        Some(id) => id,
        None => {
            change.execute(
                "INSERT INTO results (board, day, name, result, rank, ticks, seed, replay)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
                params![board.query, board.day, name, result, rank, ticks, seed, replay.to_bytes()],
            )?;
            change.last_insert_rowid()
        }
    };
    let all = entries(&change, &board)?;
    for entry in all.iter().skip(PLACES as usize) {
        change.execute("DELETE FROM results WHERE id = ?1", [entry.id])?;
    }
    change.execute(
        "DELETE FROM results WHERE day BETWEEN 1 AND ?1",
        [today.0.saturating_sub(DAYS_KEPT + 1)],
    )?;
    change.commit()?;
    Ok((1..=PLACES).zip(all).find(|(_, entry)| entry.id == id).map(|(place, _)| place))
}

impl Results {
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let database = open(path).map_err(|cause| OpenError { path: path.into(), cause })?;
        Ok(Self { database: Arc::new(Mutex::new(database)), checker: Arc::new(Semaphore::new(1)) })
    }

    pub async fn answer(&self, question: Question) -> Result<Answer, Refusal> {
        match question {
            Question::Send { name, replay } => {
                let (name, today) = (clean_name(&name)?, Day::of(chrono::Utc::now().date_naive()));
                let checked = self.check(replay, today).await?;
                self.ask(move |database| add(database, &name, checked, today))
                    .await
                    .map(Answer::Placed)
            }
            Question::Board(board) => {
                self.ask(move |database| entries(database, &board)).await.map(Answer::Board)
            }
            Question::Replay(id) => {
                let sql = "SELECT replay FROM results WHERE id = ?1";
                let find = move |database: &mut Connection| {
                    database.query_row(sql, [id], |row| row.get(0)).optional()
                };
                self.ask(find).await?.map(Answer::Replay).ok_or(Refusal::NoEntry)
            }
        }
    }

    async fn check(&self, file: Vec<u8>, today: Day) -> Result<Checked, Refusal> {
        let turn = timeout(LONGEST_WAIT, self.checker.clone().acquire_owned()).await;
        let turn = turn.or(Err(Refusal::Busy))?;
        let check = move || {
            let (_turn, start) = (turn, Instant::now());
            leaders::check(&file, today, || start.elapsed() < LONGEST_CHECK)
        };
        spawn_blocking(check).await.or(Err(Refusal::Damaged))?
    }

    async fn ask<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let database = self.database.clone();
        let run = move || query(&mut database.lock().unwrap_or_else(PoisonError::into_inner));
        spawn_blocking(run).await.or(Err(Refusal::Storage))?.map_err(|error| {
            tracing::error!(%error, "the results cannot be reached");
            Refusal::Storage
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::testing::options, store::tests::played_with};

    #[test]
    fn a_board_keeps_its_best_in_order_each_game_once_and_each_day_for_a_month() {
        let mut database = open(Path::new(":memory:")).unwrap();
        let mut send = |query: &str, day, result: u32, today| {
            let replay = played_with(options(query), result.into(), 0);
            let board = BoardName { query: query.into(), day };
            let checked = Checked { board: board.clone(), result: result.into(), replay };
            let place = add(&mut database, "'; DROP TABLE results; --", checked, Day(today));
            let kept = entries(&database, &board).unwrap();
            (place.unwrap(), kept.iter().map(|entry| entry.result).collect::<Vec<_>>())
        };
        let (sprint, ultra) = ("game=blocks&mode=sprint", "game=blocks&mode=ultra");
        for result in 1..=PLACES {
            assert_eq!(send(sprint, 0, 2 * result, 50).0, Some(result));
            assert_eq!(send(ultra, 50, 2 * result, 50).0, Some(1));
        }
        assert_eq!(send(sprint, 0, 999, 50).0, None);
        let (place, kept) = send(sprint, 0, 3, 50);
        assert_eq!((place, &kept[..3], kept.len()), (Some(2), &[2, 3, 4][..], 100));
        assert_eq!(send(sprint, 0, 3, 80), (place, kept.clone()));
        assert_eq!(send(ultra, 50, 200, 80).1.len(), 100);
        assert_eq!(send(sprint, 0, 3, 81), (place, kept));
        assert_eq!(send(ultra, 50, 200, 50).1, [200]);
    }
}
