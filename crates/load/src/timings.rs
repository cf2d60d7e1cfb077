use std::fmt;
use std::time::Duration;

/// Every sample, shown as percentiles in milliseconds.
#[derive(Default)]
pub struct Timings(Vec<Duration>);

impl Timings {
    pub fn push(&mut self, timing: Duration) {
        self.0.push(timing);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn first(&self) -> f64 {
        millis(self.0.first())
    }

    /// The least sample that this many in a hundred do not exceed.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        millis(sorted.get((sorted.len() * percent).div_ceil(100).saturating_sub(1)))
    }
}

fn millis(timing: Option<&Duration>) -> f64 {
    timing.map_or(f64::NAN, |timing| timing.as_secs_f64() * 1e3)
}

impl fmt::Display for Timings {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [median, high, longest] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(out, "median {median:.1}, 99th percentile {high:.1}, longest {longest:.1}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_nearest_rank() {
        let timings = Timings((1..=150).rev().map(Duration::from_millis).collect());
        assert_eq!(timings.to_string(), "median 75.0, 99th percentile 149.0, longest 150.0");
    }
}
