mod common;
use common::*;
use pachisi::*;
use std::time::Instant;
fn main() {
    let mut c: Vec<(String, Box<dyn Fn(u64) -> u64>)> = vec![
        (
            "unchecked".into(),
            Box::new(|s| position_game::<false>(Rules::STANDARD, s)),
        ),
        (
            "checked".into(),
            Box::new(|s| position_game::<true>(Rules::STANDARD, s)),
        ),
        ("game".into(), Box::new(recorded_game)),
        ("model".into(), Box::new(model_game)),
        (
            "same".into(),
            Box::new(|_| position_game::<false>(Rules::STANDARD, 5)),
        ),
        ("samegame".into(), Box::new(|_| recorded_game(5))),
        (
            "keepgrace".into(),
            Box::new(|s| {
                position_game::<false>(Rules::STANDARD.with(HouseRule::PassKeepsGrace), s)
            }),
        ),
        ("samemodel".into(), Box::new(|_| model_game(5))),
    ];
    if std::env::var("ALL").is_err() {
        c.retain(|x| ["unchecked", "checked", "game", "model"].contains(&&*x.0));
    } else {
        for r in [
            "free-reentry",
            "must-move",
            "no-laps",
            "must-move,no-laps,free-reentry",
            "must-move,free-reentry,enter-on-first-square",
        ] {
            let r: Rules = r.parse().unwrap();
            c.push((
                r.to_string(),
                Box::new(move |s| position_game::<false>(r, s)),
            ));
        }
    }
    let mut best = vec![f64::MAX; c.len()];
    for _ in 0..60 {
        for (i, (_, f)) in c.iter().enumerate() {
            let t = Instant::now();
            let n: u64 = (0..100).map(f).sum();
            best[i] = best[i].min(t.elapsed().as_nanos() as f64 / n as f64);
        }
    }
    for (i, (n, f)) in c.iter().enumerate() {
        println!(
            "{n:45} {:.2} ns  {:.2}x {}",
            best[i],
            best[i] / best[0],
            f(1) + f(2)
        );
    }
}
