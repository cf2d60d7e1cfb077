use crate::Millis;

/// Where the talk of a rematch stands, after a game between seats of any kind.
pub struct Rematch<Seat> {
    pub offer: Option<Seat>,
    pub has_begun: bool,
    /// Someone other than the player who asks has declined one.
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
    pub const PATIENCE: Millis = 15_000;

    /// Gives nothing for a wish that has been granted already. Two offers that cross agree.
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
