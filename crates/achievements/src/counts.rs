use std::collections::BTreeMap;

macro_rules! counters {
    ($($variant:ident = $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Counter {
            $($variant,)+
        }

        impl Counter {
            /// It is stored by this, which therefore never changes.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Counter::$variant => $name,)+
                }
            }

            pub fn from_name(name: &str) -> Option<Counter> {
                [$(Counter::$variant),+].into_iter().find(|counter| counter.name() == name)
            }
        }
    };
}

counters! {
    Lines = "lines",
    Holds = "holds",
    Quads = "quads",
    Spins = "spins",
    SpinDoubles = "spin_doubles",
    BackToBacks = "back_to_backs",
    PerfectClears = "perfect_clears",
    BlocksCombo = "blocks_combo",
    Sprints = "sprints",
    QuickSprints = "quick_sprints",
    TidySprints = "tidy_sprints",
    Digs = "digs",
    SandGames = "sand_games",
    Grains = "grains",
    SandCombo = "sand_combo",
    SandLevel = "sand_level",
    Joins = "joins",
    LargestJoin = "largest_join",
    HardJoins = "hard_joins",
    Races = "races",
    Dailies = "dailies",
    OnlineGames = "online_games",
    FourGames = "four_games",
    FourWins = "four_wins",
    MatchWins = "match_wins",
    CrowdWins = "crowd_wins",
    TournamentGames = "tournament_games",
}

/// What one game counts for. A counter that is 0 is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(BTreeMap<Counter, u32>);

impl Counts {
    pub fn get(&self, counter: Counter) -> u32 {
        self.0.get(&counter).copied().unwrap_or(0)
    }

    pub fn add(&mut self, counter: Counter, amount: impl Into<u32>) {
        self.raise(counter, self.get(counter).saturating_add(amount.into()));
    }

    pub fn raise(&mut self, counter: Counter, to: u32) {
        if to > self.get(counter) {
            self.0.insert(counter, to);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Counter, u32)> {
        self.0.iter().map(|(&counter, &value)| (counter, value))
    }
}

/// All that a player's games have counted for.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// By day since 1970.
    totals: BTreeMap<i64, Counts>,
    /// The most in any one game.
    bests: Counts,
}

impl History {
    pub fn add(&mut self, day: i64, counter: Counter, total: u32, best: u32) {
        self.totals.entry(day).or_default().add(counter, total);
        self.bests.raise(counter, best);
    }

    pub fn on(&self, day: i64, counter: Counter) -> u32 {
        self.totals.get(&day).map_or(0, |counts| counts.get(counter))
    }

    pub fn total(&self, counter: Counter) -> u32 {
        self.totals.values().map(|counts| counts.get(counter)).fold(0, u32::saturating_add)
    }

    pub fn best(&self, counter: Counter) -> u32 {
        self.bests.get(counter)
    }

    /// Those with any play, oldest first.
    pub fn days(&self) -> impl DoubleEndedIterator<Item = i64> {
        self.totals.keys().copied()
    }

    /// Days in a row with play, up to today or yesterday.
    pub fn streak(&self, today: i64) -> u32 {
        streak(self.days().rev(), today)
    }

    pub fn longest_streak(&self) -> u32 {
        let days: Vec<_> = self.days().collect();
        days.chunk_by(|day, next| day + 1 == *next).map(|run| run.len() as u32).max().unwrap_or(0)
    }
}

/// How many of `days`, newest first, are in a row. A streak lives until a whole day has been missed.
pub fn streak(days: impl IntoIterator<Item = i64>, today: i64) -> u32 {
    let mut days = days.into_iter().skip_while(|&day| day > today).peekable();
    let latest = if days.peek() == Some(&today) { today } else { today - 1 };
    (0..).zip(days).take_while(|&(back, day)| day == latest - back).count() as u32
}
