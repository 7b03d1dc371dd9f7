//! Seeding many games, and reporting what they show.

use std::fmt;

use pachisi::Team;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The seed of game number `game`, for each game of the run that has `seed`.
///
/// The run's seed is scrambled first. With `seed + game`, the runs of seeds 1 and 2 would share all
/// but one of their games. ChaCha gives the same numbers on every platform, unlike `StdRng`.
pub fn seeds(seed: u64) -> impl Fn(u64) -> u64 + Copy {
    let first = ChaCha8Rng::seed_from_u64(seed).next_u64();
    move |game| first.wrapping_add(game)
}

/// A win rate with its 95% confidence interval, by Wilson's method, which holds near 0 and 100%.
pub fn win_rate(wins: u64, games: u64) -> String {
    const Z: f64 = 1.96;
    let wins = wins as f64;
    let games = games as f64;
    let middle = (wins + Z * Z / 2.0) / (games + Z * Z);
    let margin = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    let [rate, low, high] =
        [wins / games, middle - margin, middle + margin].map(|share| 100.0 * share.clamp(0.0, 1.0));
    format!("{rate:.2}% (95% confidence: {low:.2}% to {high:.2}%)")
}

/// What some games between the two teams came to.
pub struct Summary {
    /// By `Team::index`.
    pub wins: [u64; 2],
    /// The throws of all games, of the shortest and of the longest.
    pub throws: u64,
    pub shortest: u64,
    pub longest: u64,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games: u64 = self.wins.iter().sum();
        for (team, wins) in Team::ALL.into_iter().zip(self.wins) {
            writeln!(f, "{team} wins: {wins}, {}", win_rate(wins, games))?;
        }
        let mean = self.throws as f64 / games as f64;
        let Self { shortest, longest, .. } = self;
        write!(f, "game length: {mean:.1} throws on average, from {shortest} to {longest}")
    }
}
