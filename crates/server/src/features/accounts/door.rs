//! Who may become a player.
//!
//! A class shares its address with anyone in it who guesses at the code, and strangers have nothing
//! else to be told apart by. So an address that has tried too many codes is slowed, and not refused.
//! The right code waits as long as a wrong one, or the wait would give the answer away.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use plummet_protocol::limits::LONGEST_CODE;
use plummet_protocol::{Door, ProblemCode};
use plummet_room::Millis;

use super::Accounts;
use crate::base::client::Client;
use crate::base::error::ApiError;
use crate::base::ids::sha256;
use crate::base::locks::lock;
use crate::base::text;

/// Together these allow an address about 40 tries a second, and so about a week for even odds of
/// guessing a random code.
const WAIT: Millis = 3_000;
const MOST_WAITING: usize = 128;

/// How many of each address's tries are waiting.
#[derive(Default)]
pub struct SlowedTries(Mutex<HashMap<Client, usize>>);

impl Accounts {
    /// Refuses a newcomer whom the door keeps out.
    pub(super) async fn admit(&self, client: Client, typed: Option<&str>) -> Result<(), ApiError> {
        let settings = self.settings.get();
        let typed = text::door_code(typed.unwrap_or_default());
        let matches = |secret: &str| sha256(text::door_code(secret)) == sha256(&typed);
        let wrong = |detail| Err(ApiError::new(ProblemCode::WrongCode, detail));
        match settings.values.door {
            Door::Open => Ok(()),
            Door::Closed => {
                Err(ApiError::new(ProblemCode::DoorClosed, "The host is letting nobody new in."))
            }
            Door::Code if typed.is_empty() => {
                wrong("This arcade has a door code. Send it as `code`.")
            }
            // The key is too long to guess, so tries at it are not counted.
            Door::Code if typed.chars().count() > LONGEST_CODE => {
                match matches(&settings.values.key) {
                    true => Ok(()),
                    false => wrong("The door's code has changed. Ask the host for the new one."),
                }
            }
            Door::Code => match (self.pace(client).await?, matches(&settings.values.code)) {
                (_, true) => Ok(()),
                (Some(too_many), false) => Err(too_many),
                (None, false) => wrong("That is not the door's code."),
            },
        }
    }

    /// Waits if the address has tried too many codes, and then returns what to tell a wrong one.
    async fn pace(&self, client: Client) -> Result<Option<ApiError>, ApiError> {
        let Err(too_many) = self.limits.check_door_code(client) else { return Ok(None) };
        let _place = self.slowed_tries.enter(client).ok_or_else(|| too_many.clone())?;
        self.tasks.stopping.run_until_cancelled(self.clock.sleep(WAIT)).await;
        Ok(Some(too_many))
    }
}

impl SlowedTries {
    fn enter(self: &Arc<Self>, client: Client) -> Option<Place> {
        let mut waiting = lock(&self.0);
        let count =
            Some(waiting.entry(client).or_default()).filter(|count| **count < MOST_WAITING)?;
        *count += 1;
        Some(Place { tries: self.clone(), client })
    }
}

struct Place {
    tries: Arc<SlowedTries>,
    client: Client,
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut waiting = lock(&self.tries.0);
        if *waiting.entry(self.client).and_modify(|count| *count -= 1).or_default() == 0 {
            waiting.remove(&self.client);
        }
    }
}
