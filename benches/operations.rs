//! Each operation on its own, over the positions of real games.

#[allow(dead_code, reason = "`ratios.rs` uses the rest")]
mod common;
#[path = "../examples/bot/computer.rs"]
mod computer;
#[path = "../examples/perft/count.rs"]
mod perft;

use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use pachisi::{Color, Dice, Game, Move, Ply, Position, Step, Throw};

use common::{finished_game, game_of_length};

/// Some 60,000 decisions: the branch predictor would learn a small set by heart.
const GAMES: u64 = 50;

/// Times `operation` on each input in turn. The throughput counts inputs.
fn each<I, O>(
    criterion: &mut Criterion,
    name: &str,
    inputs: &[I],
    mut operation: impl FnMut(&I) -> O,
) {
    let mut group = criterion.benchmark_group("each");
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            for input in black_box(inputs) {
                black_box(&operation(input));
            }
        });
    });
}

/// What an evaluation asks of a position.
fn reading(criterion: &mut Criterion, plies: &[Ply]) {
    let positions: Vec<Position> = plies.iter().map(Ply::before).collect();
    each(criterion, "pieces", &positions, |it| it.pieces(Color::Red));
    each(criterion, "rotated_to", &positions, |it| it.rotated_to(Color::Red));
    let landing = |ply: &Ply| Some((ply.color(), ply.played().steps()?.1));
    let pieces: Vec<(Color, Step)> = plies.iter().filter_map(landing).collect();
    each(criterion, "is_safe", &pieces, |(_, step)| step.is_safe());
    each(criterion, "square", &pieces, |&(color, step)| step.square(color));
    each(criterion, "seen_by", &pieces, |&(color, step)| step.seen_by(color, Color::Red));
    let steps: Vec<u8> = plies.iter().map(|ply| ply.throw().steps()).collect();
    each(criterion, "from_steps", &steps, |&steps| Throw::from_steps(steps));
}

fn single_calls(criterion: &mut Criterion) {
    let games: Vec<Game> = (0..GAMES).map(finished_game).collect();
    let plies: Vec<Ply> = games.iter().flat_map(Game::history).collect();
    let mut dice = Dice::new(0);
    each(criterion, "dice", &plies, |_| dice.throw());
    each(criterion, "legal_moves", &plies, |ply| ply.before().legal_moves(ply.throw()));
    each(criterion, "play_unchecked", &plies, |ply| {
        let mut position = ply.before();
        (position.play_unchecked(ply.throw(), ply.played()), position)
    });
    each(criterion, "play", &plies, |ply| {
        let mut position = ply.before();
        (position.play(ply.throw(), ply.played()), position)
    });
    reading(criterion, &plies);

    let plies = &plies[..10_000];
    each(criterion, "computer", plies, |ply| computer::choose(&ply.before(), ply.throw()));
    let positions: Vec<String> = plies.iter().map(|ply| ply.before().to_string()).collect();
    let moves: Vec<String> = plies.iter().map(|ply| ply.played().to_string()).collect();
    each(criterion, "write_position", plies, |ply| ply.before().to_string());
    each(criterion, "read_position", &positions, |text| text.parse::<Position>());
    let keys: Vec<[u8; 20]> = plies.iter().map(|ply| ply.before().to_bytes()).collect();
    each(criterion, "to_bytes", plies, |ply| ply.before().to_bytes());
    each(criterion, "from_bytes", &keys, |&key| Position::from_bytes(key));
    each(criterion, "write_move", plies, |ply| ply.played().to_string());
    each(criterion, "read_move", &moves, |text| text.parse::<Move>());
    each(criterion, "diagram", plies, |ply| ply.before().diagram().to_string());
}

/// The throughput counts the sequences that perft counts.
fn search(criterion: &mut Criterion) {
    let games: Vec<Game> = (0..GAMES).map(finished_game).collect();
    let plies = games.iter().flat_map(Game::history).step_by(30);
    let roots: Vec<Position> = plies.map(|ply| ply.before()).collect();
    let count = || -> u64 { black_box(&roots).iter().map(|root| perft::perft(root, 3)).sum() };
    let mut group = criterion.benchmark_group("perft");
    group.throughput(Throughput::Elements(count()));
    group.bench_function("depth_3", |bencher| bencher.iter(count));
}

/// The throughput counts moves. `ratios.rs` shows that a longer game costs no more for each.
fn records(criterion: &mut Criterion) {
    let games: Vec<Game> = (0..GAMES).map(finished_game).collect();
    let json = serde_json::to_vec(&games).expect("games can be saved");
    let binary = postcard::to_allocvec(&games).expect("games can be saved");
    let mut group = criterion.benchmark_group("records");
    let moves = games.iter().map(|game| game.history().len() as u64);
    group.throughput(Throughput::Elements(moves.sum()));
    group.bench_function("save_json", |b| b.iter(|| serde_json::to_vec(&games)));
    group.bench_function("save_postcard", |b| b.iter(|| postcard::to_allocvec(&games)));
    group.bench_function("load_json", |b| {
        b.iter(|| serde_json::from_slice::<Vec<Game>>(&json).expect("saves load"));
    });
    group.bench_function("load_postcard", |b| {
        b.iter(|| postcard::from_bytes::<Vec<Game>>(&binary).expect("saves load"));
    });
}

/// One call on a game of 900,000 moves.
fn long_game(criterion: &mut Criterion) {
    const LENGTH: usize = 900_000;
    let game = game_of_length(LENGTH, 0);
    let history = || black_box(&game).history();
    let hasher = RandomState::new();
    let mut group = criterion.benchmark_group("long_game");
    group.bench_function("count", |b| b.iter(|| history().count()));
    group.bench_function("nth", |b| b.iter(|| history().nth(LENGTH - 1)));
    group.bench_function("nth_back", |b| b.iter(|| history().nth_back(LENGTH - 1)));
    group.bench_function("hash", |b| b.iter(|| hasher.hash_one(&game)));
    group.bench_function("clone", |b| b.iter(|| game.clone()));
}

criterion_group! {
    name = benches;
    // Less than criterion's usual, to keep a whole `cargo bench` short.
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(1500))
        .measurement_time(Duration::from_millis(2500));
    targets = single_calls, search, records, long_game
}
criterion_main!(benches);
