//! Shows that grades mean something: reviews seeded games by each of the computer's levels.

use std::time::Instant;

use plummet_blocks::{Game, Mode, Settings, Setup};
use plummet_blocks_coach::History;
use plummet_blocks_coach::review::{Grade, Review};
use plummet_versus::{Level, exhibition};

const GAMES: u64 = 20;
const PIECES: u32 = 100;

fn main() {
    println!("level  pieces  mean loss  best  good  inaccuracy  mistake  blunder  ms a piece");
    for (number, level) in (1..).zip(Level::all()) {
        let (mut placements, mut seconds) = (Vec::new(), 0.0);
        for seed in 0..GAMES {
            let settings = Settings { mode: Mode::Versus, ..Settings::default() };
            let (setup, skill) = (Setup { settings, field: String::new() }, level.skill());
            let replay = exhibition::<Game>(seed, setup, skill, PIECES * skill.blocks_ms);
            let start = Instant::now();
            placements.extend(Review::of(&History::of(&replay.into()), || ()).placements);
            seconds += start.elapsed().as_secs_f64();
        }
        let count = placements.len() as f64;
        let loss = placements.iter().map(|it| f64::from(it.verdict.loss)).sum::<f64>() / count;
        let [best, good, inaccuracy, mistake, blunder] = Grade::ALL.map(|grade| {
            100.0 * placements.iter().filter(|it| it.verdict.grade == grade).count() as f64 / count
        });
        println!(
            "{number:5}  {count:6}  {loss:9.0}  {best:3.0}%  {good:3.0}%  {inaccuracy:9.1}%  \
             {mistake:6.1}%  {blunder:6.2}%  {:10.1}",
            1_000.0 * seconds / count
        );
    }
}
