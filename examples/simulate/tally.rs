//! Adding up games.

use std::io::{self, Write};

use pachisi::Rollout;

use crate::stats::Summary;

/// Whole numbers only, so that the order in which threads add them up cannot matter.
#[derive(Default)]
pub struct Tally {
    /// By `Team::index`.
    wins: [u64; 2],
    pub captured: u64,
    /// How many games took each number of throws, up to the longest.
    lengths: Vec<u64>,
}

impl Tally {
    pub fn with(mut self, games: &[Rollout]) -> Self {
        for game in games {
            self.wins[game.winner().index()] += 1;
            self.captured += game.captured();
            self.count(game.throws() as usize, 1);
        }
        self
    }

    pub fn plus(mut self, other: Self) -> Self {
        self.wins = [0, 1].map(|team| self.wins[team] + other.wins[team]);
        self.captured += other.captured;
        for (length, games) in other.lengths.into_iter().enumerate() {
            self.count(length, games);
        }
        self
    }

    fn count(&mut self, length: usize, games: u64) {
        self.lengths.resize(self.lengths.len().max(length + 1), 0);
        self.lengths[length] += games;
    }

    pub fn summary(&self) -> Summary {
        let throws = (0..).zip(&self.lengths).map(|(length, games)| length * games);
        Summary {
            wins: self.wins,
            throws: throws.sum(),
            shortest: self.shortest() as u64,
            longest: self.longest() as u64,
        }
    }

    fn shortest(&self) -> usize {
        self.lengths.iter().take_while(|&&games| games == 0).count()
    }

    fn longest(&self) -> usize {
        self.lengths.len().saturating_sub(1)
    }

    /// Draws the games' lengths as about ten bars.
    pub fn draw_histogram(&self, out: &mut impl Write) -> io::Result<()> {
        const WIDEST_BAR: f64 = 40.0;
        let round_spans =
            (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let mut fitting =
            round_spans.filter(|span| self.longest() / span - self.shortest() / span < 16);
        let span: usize = fitting.next().expect("the spans grow without end");
        let bars: Vec<f64> =
            self.lengths.chunks(span).map(|games| games.iter().sum::<u64>() as f64).collect();
        let all = bars.iter().sum::<f64>();
        let most = bars.iter().copied().fold(0.0, f64::max);
        for (nth, games) in bars.iter().enumerate().skip(self.shortest() / span) {
            let (first, last) = (nth * span, nth * span + span - 1);
            let bar = "#".repeat((WIDEST_BAR * games / most).round() as usize);
            let line = format!("{first:6} to {last:<5} {:5.1}% {bar}", 100.0 * games / all);
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
