//! Each SIMD level of this machine against the scalar code. These tests are inside the crate
//! because its users only ever get the best level.

use alloc::vec::Vec;

use fearless_simd::{Level, dispatch, prelude::*};

use super::chacha::{BLOCK, Keys};
use super::vector::Vector;
use super::{best_level, name, play_all};
use crate::dice::{self, Dice};
use crate::rollout::{Progress, STREAMS, play_on};
use crate::{HouseRule, Policy, Position, Rules};

fn levels() -> Vec<Level> {
    let best = best_level().expect("this machine has vector instructions");
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [Some(best)];
    levels.into_iter().flatten().collect()
}

/// Seeds that differ in both of their 32-bit halves.
fn seeds(count: u64) -> impl Iterator<Item = u64> + Clone {
    (0..count).map(|nth| nth.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

#[track_caller]
fn all_agree(starts: &[Position]) {
    let games = starts.iter().copied().zip(seeds(starts.len() as u64));
    for &policy in Policy::ALL {
        let play = |(start, seed)| play_on(start, policy, Progress::new(seed));
        let scalar: Vec<_> = games.clone().map(play).collect();
        for level in levels() {
            let found = play_all(level, policy, &mut games.clone());
            assert_eq!(found.len(), scalar.len());
            for ((game, found), scalar) in games.clone().zip(found).zip(&scalar) {
                assert_eq!(found, *scalar, "{game:?}, {policy}, {}", name(level));
            }
        }
    }
}

#[track_caller]
fn agrees(start: &Position, count: usize) {
    all_agree(&alloc::vec![*start; count]);
}

/// The positions of one sensible game, from its start to the one before the win.
fn game_positions(rules: Rules, seed: u64) -> Vec<Position> {
    let mut position = Position::with_rules(rules);
    let mut dice = Dice::new(seed);
    let mut positions = Vec::new();
    while position.winner().is_none() {
        positions.push(position);
        let throw = dice.throw();
        let mv = Policy::Sensible.choose(&position, throw, 0).unwrap();
        position.play(throw, mv).unwrap();
    }
    positions
}

#[test]
fn each_level_equals_the_scalar_code_under_all_rules_from_fresh_to_nearly_finished() {
    for bits in 0..1 << HouseRule::ALL.len() {
        let positions = game_positions(Rules::from_stored(bits), bits.into());
        for percent in [0, 1, 50, 90, 100] {
            agrees(&positions[(positions.len() - 1) * percent / 100], 9);
        }
        all_agree(&Vec::from_iter(positions.into_iter().step_by(5)));
    }
}

#[test]
fn each_level_equals_the_scalar_code_for_batches_of_any_size() {
    for count in [0, 1, 2, 3, 4, 5, 16, 17, 64, 65, 3000] {
        agrees(&Position::new(), count);
    }
}

#[test]
fn each_level_equals_the_scalar_code_where_a_color_has_finished_or_has_not_entered() {
    for text in [
        "0,8,70,76/84,84,84,84/0,0,21,25/0,4,12,60 y -",
        "0,8,70,76/0,4,13,60/0,0,21,26/84,84,84,84 y -",
        "0,8,70,76/84,84,84,84/84,84,84,84/0,4,12,60 y -",
        "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 g rb enter-on-first-square",
        "72,74,75,76/56,63,63,69/83,83,84,84/27,27,27,27 y - grace-finishes,must-move",
    ] {
        agrees(&text.parse().unwrap(), 300);
    }
}

#[test]
fn each_level_equals_the_scalar_code_for_mixed_rules_and_won_positions_anywhere() {
    let must_move = Rules::STANDARD.with(HouseRule::MustMove);
    let standard = game_positions(Rules::STANDARD, 1);
    let house = game_positions(must_move, 2);
    let won: [Position; 3] = [
        "84,84,84,84/0,0,0,0/84,84,84,84/0,0,0,0 y -",
        "0,0,0,9/84,84,84,84/0,0,0,0/84,84,84,84 g b",
        "0,0,0,0/84,84,84,84/0,0,0,0/84,84,84,84 r - must-move",
    ]
    .map(|text| text.parse().unwrap());
    let mut starts = Vec::from(won);
    // Runs of each length, from one game to more than a vector holds.
    for length in (1..8).chain([70]) {
        starts.extend(&standard[40 * length % 300..][..length]);
        starts.extend(won[length % 3..].iter().chain(&house[length..][..length]));
    }
    starts.extend(standard.iter().chain(&[won[1]; 70]).chain(&house).chain(&won));
    all_agree(&starts);
}

#[inline(always)]
fn check_streams<S: Simd>(simd: S) {
    let mut keys = Keys::new(simd);
    let lanes = Vector::<S>::LEN as u64;
    for (lane, seed) in seeds(lanes).enumerate() {
        keys.restart(lane, seed);
    }
    let mut bytes = [Vector::<S>::splat(simd, 0); BLOCK];
    for first in (0..dice::BATCH).step_by(BLOCK) {
        for stream in STREAMS {
            keys.fill(stream, &mut bytes);
            for (lane, seed) in seeds(lanes).enumerate() {
                let expected = dice::batch(seed, stream, 0);
                assert_eq!(bytes.map(|all| all[lane]), expected[first..][..BLOCK]);
            }
        }
        keys.next_block();
    }
}

#[test]
fn each_lane_has_the_streams_of_rand_chacha() {
    for level in levels() {
        dispatch!(level, simd => check_streams(simd));
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn each_level_has_its_name() {
    let names: Vec<_> = levels().into_iter().map(name).collect();
    assert!(["sse2", "sse4.2", "avx2", "avx512"].starts_with(&names));
    assert!(names.contains(&crate::Rollout::instructions()));
}
