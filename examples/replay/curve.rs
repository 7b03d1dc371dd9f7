//! Each team's chance of winning through a game, and its curve as an SVG picture.

use std::io::{Result, Write};

use pachisi::{Policy, Position, Team};
use rayon::prelude::*;

use crate::progress;
use crate::svg::{CLOTH, INK, paints};

/// The games that are played from each position. They give its chance to within about 3 points.
const ROLLOUTS: u64 = 1000;

/// The chance of Yellow and Black in each position, in percent. Each has an error of its own, so a
/// change of up to about 4 points from one to the next may be luck.
pub fn chances(positions: &[Position]) -> Vec<f64> {
    let progress = progress::bar(positions.len() as u64, "positions");
    let chance = |position: &Position| {
        let games = position.rollouts(Policy::Sensible, 0..ROLLOUTS);
        let wins = games.iter().filter(|game| game.winner() == Team::YellowBlack);
        progress.inc(1);
        100.0 * wins.count() as f64 / ROLLOUTS as f64
    };
    positions.par_iter().map(chance).collect()
}

/// The size of the plot, in pixels.
const WIDTH: f64 = 640.0;
const HEIGHT: f64 = 240.0;

/// `chances` begins with the start, and has one more for each move.
pub fn draw(out: &mut impl Write, chances: &[f64]) -> Result<()> {
    let moves = (chances.len() - 1).max(1);
    let x = |number: usize| WIDTH * number as f64 / moves as f64;
    let y = |chance: f64| HEIGHT * (1.0 - chance / 100.0);
    // A game with no move has one chance, which is drawn as a level line.
    let point = |nth: usize| format!("{:.1},{:.1}", x(nth), y(chances[nth.min(chances.len() - 1)]));
    let points = (0..=moves).map(point).collect::<Vec<_>>().join(" ");
    let [below, above] = Team::ALL.map(|team| paints(team.colors()[0])[2]);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="720" height="330" viewBox="-55 -40 720 330" font-family="sans-serif" font-size="13" fill="{INK}">
<title>Pachisi: the chances of winning</title>
<rect x="-55" y="-40" width="720" height="330" rx="8" fill="{CLOTH}"/>
<text y="-15" font-size="16" font-weight="bold">The chance that Yellow and Black win</text>
<rect width="{WIDTH}" height="{HEIGHT}" fill="{above}"/>
<polygon points="0,{HEIGHT} {points} {WIDTH},{HEIGHT}" fill="{below}"/>"#
    )?;
    for chance in [0.0, 25.0, 50.0, 75.0, 100.0] {
        let y = y(chance);
        writeln!(out, r#"<path d="M0 {y}h{WIDTH}" stroke="{INK}" stroke-opacity=".25"/>"#)?;
        writeln!(out, r#"<text x="-8" y="{y}" dy="4" text-anchor="end">{chance}%</text>"#)?;
    }
    let power = 10_usize.pow(moves.ilog10());
    let tick = if moves < 3 * power { power.div_ceil(2) } else { power };
    for number in (0..=moves).step_by(tick) {
        let x = x(number);
        writeln!(out, r#"<path d="M{x:.1} {HEIGHT}v5" stroke="{INK}"/>"#)?;
        writeln!(
            out,
            r#"<text x="{x:.1}" y="{HEIGHT}" dy="20" text-anchor="middle">{number}</text>"#
        )?;
    }
    writeln!(
        out,
        r#"<polyline points="{points}" fill="none" stroke="{INK}" stroke-width="1.5" stroke-linejoin="round"/>
<text x="8" y="18">Red and Green</text>
<text x="8" y="230">Yellow and Black</text>
<text x="320" y="280" text-anchor="middle">moves played</text>
</svg>"#
    )
}
