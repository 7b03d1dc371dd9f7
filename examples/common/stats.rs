//! Seeding many games, and reporting what they show.

use rand::rngs::{SmallRng, StdRng};
use rand::{RngExt, SeedableRng};

use pachisi::Dice;

/// The dice and the random choices of one game in a run.
///
/// Both numbers go into a cipher's key. With `seed + game`, the runs of seeds 1 and 2 would share
/// all but one of their games.
pub fn chance(seed: u64, game: u64) -> (Dice, SmallRng) {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..16].copy_from_slice(&game.to_le_bytes());
    let mut source = StdRng::from_seed(key);
    (Dice::new(source.random()), SmallRng::from_rng(&mut source))
}

/// A win rate with its 95% confidence interval, by Wilson's method, which holds near 0 and 100%.
pub fn win_rate(wins: u64, games: u64) -> String {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    let middle = (wins + Z * Z / 2.0) / (games + Z * Z);
    let margin = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    let [rate, low, high] =
        [wins / games, middle - margin, middle + margin].map(|share| 100.0 * share.clamp(0.0, 1.0));
    format!("{rate:.2}% (95% confidence: {low:.2}% to {high:.2}%)")
}
