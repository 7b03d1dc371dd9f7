//! Throws, shells and seeded dice.

use std::hash::{BuildHasher, RandomState};

use pachisi::{Cowries, Dice, Throw};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

#[test]
fn throws_are_worth_what_the_rulebook_says() {
    let table = Throw::ALL.map(|t| (t.mouths_up(), t.steps(), t.is_grace(), t.weight()));
    let expected = [
        (2, 2, false, 15),
        (3, 3, false, 20),
        (4, 4, false, 15),
        (5, 5, false, 6),
        (6, 6, true, 1),
        (1, 10, true, 6),
        (0, 25, true, 1),
    ];
    assert_eq!(table, expected);
    assert!((0..=u8::MAX).filter_map(Throw::from_mouths_up).map(Throw::mouths_up).eq(0..=6));
    assert_eq!(Throw::from_mouths_up(0), Some(Throw::TwentyFive));
    assert!((0..=u8::MAX).filter_map(Throw::from_steps).eq(Throw::ALL));
}

#[test]
fn all_64_outcomes_give_each_throw_its_weight() {
    for throw in Throw::ALL {
        let outcomes = (0..64).filter(|&bits| Cowries::from_bits(bits).throw() == throw);
        assert_eq!(outcomes.count(), usize::from(throw.weight()));
    }
    for bits in 0..=u8::MAX {
        let cowries = Cowries::from_bits(bits);
        assert_eq!(cowries, Cowries::from_bits(bits % 64));
        assert_eq!(cowries.shells(), [1, 2, 4, 8, 16, 32].map(|bit| bits & bit != 0));
        assert_eq!(u32::from(cowries.mouths_up()), (bits % 64).count_ones());
        assert_eq!(cowries.throw().mouths_up(), cowries.mouths_up());
        assert_eq!(cowries.to_string().parse(), Ok(cowries));
    }
}

#[test]
fn resumed_dice_go_on_with_the_same_shells() {
    let mut dice = Dice::new(7);
    for thrown in 0..600 {
        let mut resumed = Dice::resume(7, thrown);
        assert_eq!((dice.seed(), dice.thrown()), (7, thrown));
        assert_eq!(resumed, dice);
        assert_eq!(resumed.throw_cowries(), dice.throw_cowries());
    }
}

#[test]
fn the_count_wraps_and_the_stream_with_it() {
    let mut dice = Dice::resume(7, u64::MAX);
    let mut fresh = Dice::new(7);
    dice.throw();
    assert_eq!(dice, fresh);
    assert!((0..300).all(|_| dice.throw_cowries() == fresh.throw_cowries()));
}

#[test]
fn dice_compare_and_hash_by_seed_and_count() {
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(Dice::new(1)), hasher.hash_one(Dice::resume(1, 0)));
    for other in [Dice::new(2), Dice::resume(1, 1)] {
        assert_ne!(Dice::new(1), other);
        assert_ne!(hasher.hash_one(Dice::new(1)), hasher.hash_one(other));
    }
}

/// Pearson's statistic for runs of `length` throws, which do not overlap.
fn chi_squared(length: u32, mut throw: impl FnMut() -> Throw) -> f64 {
    const RUNS: u32 = 200_000;
    let mut counts = vec![0_u32; 7_usize.pow(length)];
    for _ in 0..RUNS {
        counts[(0..length).fold(0, |cell, _| cell * 7 + throw() as usize)] += 1;
    }
    let terms = counts.iter().enumerate().map(|(cell, &count)| {
        let weight = |nth| Throw::ALL[cell / 7_usize.pow(nth) % 7].weight();
        let chance: f64 = (0..length).map(|nth| f64::from(weight(nth)) / 64.0).product();
        let expected = chance * f64::from(RUNS);
        (f64::from(count) - expected).powi(2) / expected
    });
    terms.sum()
}

/// The values that fair dice exceed once in 1,000, with 6 and with 48 degrees of freedom.
const SINGLES_LIMIT: f64 = 22.46;
const PAIRS_LIMIT: f64 = 84.04;

#[test]
fn seeded_throws_and_pairs_of_them_fit_their_weights() {
    for seed in [0, 42, u64::MAX] {
        let mut dice = Dice::new(seed);
        assert!(chi_squared(1, || dice.throw()) < SINGLES_LIMIT);
        assert!(chi_squared(2, || dice.throw()) < PAIRS_LIMIT);
    }
}

#[test]
fn rand_draws_throws_by_their_weights_and_all_outcomes() {
    let mut rng = StdRng::seed_from_u64(1);
    assert!(chi_squared(1, || rng.random()) < SINGLES_LIMIT);
    assert!(chi_squared(1, || Throw::ALL[rng.random_range(0..7)]) > SINGLES_LIMIT);
    let outcomes: std::collections::HashSet<Cowries> = (0..2000).map(|_| rng.random()).collect();
    assert_eq!(outcomes.len(), 64);
}

#[test]
fn a_throw_converts_to_and_from_its_steps_and_knows_its_index() {
    assert_eq!(Throw::ALL.map(u8::from), [2, 3, 4, 5, 6, 10, 25]);
    assert_eq!(Throw::ALL.map(Throw::index), [0, 1, 2, 3, 4, 5, 6]);
    assert!((0..=u8::MAX).flat_map(Throw::try_from).eq(Throw::ALL));
    let error = Throw::try_from(1).unwrap_err();
    assert!(error.to_string().contains("throw 1"));
}
