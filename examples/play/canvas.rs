//! A grid of styled characters.

use crossterm::style::{Attribute, Color as Paint, ContentStyle};
use pachisi::Color;

/// What a character stands for, which decides its style.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Plain,
    Faint,
    Strong,
    Castle,
    /// The number of a move to choose.
    Choice,
    Piece(Color),
}

#[derive(Clone, Copy)]
pub enum Styling {
    Color,
    /// Only bold, faint and reverse.
    NoColor,
}

impl Ink {
    fn style(self, styling: Styling) -> ContentStyle {
        let on = |text: Paint, ground: Paint| ContentStyle {
            foreground_color: Some(text),
            background_color: Some(ground),
            ..ContentStyle::new()
        };
        let with = |attribute: Attribute| ContentStyle {
            attributes: attribute.into(),
            ..ContentStyle::new()
        };
        // Fixed shades, since a theme may make its own black or yellow hard to read.
        let [black, white] = [16, 231].map(Paint::AnsiValue);
        match (self, styling) {
            (Self::Plain, _) | (Self::Castle, Styling::NoColor) => ContentStyle::new(),
            (Self::Faint, _) => with(Attribute::Dim),
            (Self::Strong, _) | (Self::Piece(_), Styling::NoColor) => with(Attribute::Bold),
            (Self::Choice, Styling::NoColor) => with(Attribute::Reverse),
            (Self::Choice, _) => on(black, Paint::AnsiValue(51)),
            (Self::Castle, _) => on(white, Paint::AnsiValue(60)),
            (Self::Piece(Color::Yellow), _) => on(black, Paint::AnsiValue(220)),
            (Self::Piece(Color::Red), _) => on(white, Paint::AnsiValue(160)),
            (Self::Piece(Color::Black), _) => on(black, Paint::AnsiValue(250)),
            (Self::Piece(Color::Green), _) => on(white, Paint::AnsiValue(28)),
        }
    }
}

/// Rows of ASCII characters. What does not fit a row is cut off.
pub struct Canvas(Vec<Vec<(char, Ink)>>);

impl Canvas {
    pub fn new(columns: usize, rows: usize) -> Self {
        Self(vec![vec![(' ', Ink::Plain); columns]; rows])
    }

    pub fn put(&mut self, row: usize, column: usize, text: &str, ink: Ink) {
        for (cell, character) in self.0[row].iter_mut().skip(column).zip(text.chars()) {
            *cell = (character, ink);
        }
    }

    /// With no styling, they are plain text.
    pub fn lines(&self, styling: Option<Styling>) -> Vec<String> {
        let styled = |run: &[(char, Ink)]| {
            let text: String = run.iter().map(|cell| cell.0).collect();
            match styling {
                Some(styling) => run[0].1.style(styling).apply(text).to_string(),
                None => text,
            }
        };
        let line = |row: &Vec<(char, Ink)>| {
            row.chunk_by(|a, b| a.1 == b.1).map(styled).collect::<String>()
        };
        self.0.iter().map(|row| line(row).trim_end().into()).collect()
    }
}
