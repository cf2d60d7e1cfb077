use crate::{AWAY_AFTER, GONE_FOR_GOOD, Millis};

/// The offers and refusals of a rematch after a match of any game. Seats are numbered from 0.
#[derive(Clone, Debug, Default)]
pub struct RematchOffers {
    offer: Option<usize>,
    declined: Vec<usize>,
    has_begun: bool,
}

impl RematchOffers {
    /// The seat whose offer stands.
    pub fn offer(&self) -> Option<usize> {
        self.offer
    }

    /// The seats that declined the last offer.
    pub fn decliners(&self) -> &[usize] {
        &self.declined
    }

    pub fn has_declined(&self, seat: usize) -> bool {
        self.declined.contains(&seat)
    }

    /// `away` says by seat how long each person has been away, and is `None` for a bot. Returns
    /// `None` for a wish that has been granted already.
    pub fn decide(
        &self,
        seat: usize,
        wish: Wish,
        away: &[Option<Millis>],
    ) -> Result<Option<RematchStep>, RematchRefusal> {
        let others = (0..away.len()).filter(|&other| other != seat);
        let mut people = others.filter_map(|other| Some((other, away[other]?)));
        if !self.has_begun && wish != Wish::Decline {
            // Bots need no asking, and those who are away can still take a seat in the new room.
            if away.contains(&None) && people.clone().all(|(_, away)| away >= AWAY_AFTER) {
                return Ok(Some(RematchStep::Agreed));
            }
            if people.clone().all(|(_, away)| away == GONE_FOR_GOOD) {
                return Err(RematchRefusal::OffererAway);
            }
        }
        // Someone who declined an offer that still stands changes their mind by making their own.
        if self.offer.is_some() && self.has_declined(seat) && wish != Wish::Offer {
            return if wish == Wish::Decline { Ok(None) } else { Err(RematchRefusal::NoOffer) };
        }
        let was_declined =
            people.all(|(other, away)| self.has_declined(other) || away == GONE_FOR_GOOD);
        let rematch = Rematch { offer: self.offer, has_begun: self.has_begun, was_declined };
        rematch.decide(seat, wish, |seat| away[seat].unwrap_or(0))
    }

    /// A fresh offer asks everyone again. One that crosses another leaves others' refusals as they are.
    pub fn offered(&mut self, seat: usize) {
        let crosses = self.offer.replace(seat).is_some();
        self.declined.retain(|&other| crosses && other != seat);
    }

    /// The offer stands until all of the match's `people` but its maker have declined it.
    pub fn declined(&mut self, seat: usize, people: usize) {
        self.declined.retain(|&other| other != seat);
        self.declined.push(seat);
        self.offer = self.offer.filter(|_| self.declined.len() + 1 < people);
    }

    pub fn began(&mut self) {
        (self.offer, self.has_begun) = (None, true);
    }
}

/// Whether a rematch is on offer, as one player sees it.
pub struct Rematch<Seat> {
    pub offer: Option<Seat>,
    pub has_begun: bool,
    /// Everyone but the player who asks has declined one.
    pub was_declined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Offer,
    Accept,
    Decline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RematchStep {
    Offered,
    Declined,
    Agreed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RematchRefusal {
    NoOffer,
    Declined,
    OffererAway,
}

impl<Seat: Copy + PartialEq> Rematch<Seat> {
    /// A rematch cannot begin with a player who has been gone this long.
    pub const PATIENCE: Millis = AWAY_AFTER;

    /// Returns `None` for a wish that has been granted already. Two offers that cross agree.
    pub fn decide(
        &self,
        seat: Seat,
        wish: Wish,
        away: impl Fn(Seat) -> Millis,
    ) -> Result<Option<RematchStep>, RematchRefusal> {
        match (wish, self.offer) {
            (Wish::Offer | Wish::Accept, _) if self.has_begun => Ok(None),
            (Wish::Offer, Some(offerer)) if offerer == seat => Ok(None),
            (Wish::Offer, None) if self.was_declined => Err(RematchRefusal::Declined),
            (Wish::Offer, None) => Ok(Some(RematchStep::Offered)),
            (_, None) => Err(RematchRefusal::NoOffer),
            (_, Some(offerer)) if offerer == seat => Err(RematchRefusal::NoOffer),
            (Wish::Decline, _) => Ok(Some(RematchStep::Declined)),
            (_, Some(offerer)) if away(offerer) >= Self::PATIENCE => {
                Err(RematchRefusal::OffererAway)
            }
            _ => Ok(Some(RematchStep::Agreed)),
        }
    }
}
