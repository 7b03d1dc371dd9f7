//! The cross, with its pieces and the marks of the moves.

use std::collections::BTreeMap;

use pachisi::{Color, Game, Move, Square, Step};

use crate::canvas::{Canvas, Ink};
use crate::words;

/// The characters of a square's width.
pub const CELL: usize = 4;

/// A row and a column of the grid.
type Place = (u8, u8);

/// All that is shown in one place.
#[derive(Default)]
struct Cell {
    is_castle: bool,
    /// Which way pieces travel here.
    arrow: Option<char>,
    pieces: Vec<Color>,
    /// The mark of the moves that start here, and of those that land here. It is the first one's
    /// number, with a `+` if there are more, since `12` would read as twelve.
    starts: String,
    landings: String,
    /// Whether the latest move started or landed here.
    was_moved: bool,
}

/// A board that is rotated so that the arm of `bottom` is nearest.
struct Board {
    bottom: Color,
    cells: BTreeMap<Place, Cell>,
}

impl Board {
    /// A waiting piece is in the center beside its arm, and home is the very middle.
    fn place(&self, color: Color, step: Step) -> Place {
        let seat = (4 + color.index() - self.bottom.index()) % 4;
        match step.square(Color::ALL[seat]) {
            Some(square) => (square.row(), square.column()),
            None if step == Step::START => [(10, 9), (9, 10), (8, 9), (9, 8)][seat],
            None => (9, 9),
        }
    }

    fn cell(&mut self, color: Color, step: Step) -> &mut Cell {
        self.cells.entry(self.place(color, step)).or_default()
    }

    /// Two arrows in each side column.
    fn add_arrows(&mut self, color: Color) {
        for number in [10, 14, 19, 23] {
            let [here, next] = [number, number + 1].map(|at| self.place(color, Step::ALL[at]));
            self.cell(color, Step::ALL[number]).arrow = Some(match next {
                (row, _) if row < here.0 => '^',
                (row, _) if row > here.0 => 'v',
                (_, column) if column < here.1 => '<',
                _ => '>',
            });
        }
    }
}

/// Draws the board from row `top` down, with the marks of `choices`.
pub fn draw(canvas: &mut Canvas, top: usize, game: &Game, choices: &[Move], bottom: Color) {
    let mut board = Board {
        bottom,
        cells: BTreeMap::new(),
    };
    for square in Square::all() {
        let cell = board
            .cells
            .entry((square.row(), square.column()))
            .or_default();
        cell.is_castle = square.is_castle();
    }
    let position = game.position();
    for color in Color::ALL {
        board.add_arrows(color);
        for step in position
            .pieces(color)
            .into_iter()
            .filter(|&step| step != Step::HOME)
        {
            board.cell(color, step).pieces.push(color);
        }
    }
    for (number, mv) in ('1'..).zip(choices) {
        if let Some((from, to)) = mv.steps() {
            mark(&mut board.cell(position.turn(), from).starts, number);
            mark(&mut board.cell(position.turn(), to).landings, number);
        }
    }
    let mut advances = game
        .history()
        .rev()
        .filter_map(|ply| Some((ply.color(), ply.played().steps()?)));
    if let Some((color, (from, to))) = advances.next() {
        board.cell(color, from).was_moved = from != Step::START;
        let landing = board.cell(color, to);
        landing.was_moved = true;
        // Home shows no piece but the one that has just arrived, and not beside a move's number.
        if to == Step::HOME && landing.landings.is_empty() {
            landing.pieces.push(color);
        }
    }
    for (&(row, column), cell) in &board.cells {
        let right = board.cells.get(&(row, column + 1));
        let text = cell.text(right.is_some_and(|right| !right.starts.is_empty()));
        let (row, column) = (top + usize::from(row), CELL * usize::from(column));
        if cell.is_castle {
            canvas.put(row, column, "   ", Ink::Castle);
        }
        for (offset, (character, ink)) in text.into_iter().enumerate() {
            if character != ' ' {
                canvas.put(row, column + offset, &character.to_string(), ink);
            }
        }
    }
}

fn mark(mark: &mut String, number: char) {
    match mark.len() {
        0 => mark.push(number),
        1 => mark.push('+'),
        _ => {}
    }
}

/// Characters, each with its ink.
type Text = Vec<(char, Ink)>;

fn inked(text: &str, ink: Ink) -> Text {
    text.chars().map(|character| (character, ink)).collect()
}

impl Cell {
    /// `Y` is one yellow piece, `Y2` two, and `YB` any stack of Yellow and Black.
    fn stack(&self) -> Text {
        let initial = |color: Color| inked(&words::name(color)[..1], Ink::Piece(color));
        match self.pieces[..] {
            [] => Text::new(),
            [only] => initial(only),
            [first, .., last] if first != last => [initial(first), initial(last)].concat(),
            [first, ..] => [
                initial(first),
                inked(&self.pieces.len().to_string(), Ink::Piece(first)),
            ]
            .concat(),
        }
    }

    /// The fullest form that fits. The numbers of the moves matter most, so they go last. If the next
    /// cell may begin with a number, no digit here touches it.
    fn text(&self, is_number_next: bool) -> Text {
        let stack = self.stack();
        let initial = &stack[..stack.len().min(1)];
        let star = if self.is_castle {
            inked("*", Ink::Castle)
        } else {
            inked(" ", Ink::Plain)
        };
        let starts = inked(&self.starts, Ink::Choice);
        let landings = |open: &str, close: &str| match &self.landings[..] {
            "" => Text::new(),
            numbers => inked(&format!("{open}{numbers}{close}"), Ink::Choice),
        };
        let bracket = |text: &str| inked(text, Ink::Strong);

        let forms: Vec<Text> = if !(self.starts.is_empty() && self.landings.is_empty()) {
            let closed = landings("(", ")");
            let lead = if self.is_castle { &star[..] } else { &[] };
            vec![
                [lead, &starts, &stack, &closed].concat(),
                [&starts[..], &stack, &closed].concat(),
                [&starts[..], initial, &closed].concat(),
                [&starts[..], initial, &landings("(", "")].concat(),
                [starts, closed].concat(),
                inked(
                    &format!("{:.1}({:.1})", self.starts, self.landings),
                    Ink::Choice,
                ),
            ]
        } else if self.was_moved {
            let inside = if stack.is_empty() { star } else { stack };
            vec![[bracket("["), inside, bracket("]")].concat()]
        } else if !stack.is_empty() {
            vec![[star, stack].concat()]
        } else if self.is_castle {
            vec![inked(" *", Ink::Castle)]
        } else {
            let (sign, ink) = self
                .arrow
                .map_or(('.', Ink::Faint), |arrow| (arrow, Ink::Plain));
            vec![inked(&format!(" {sign}"), ink)]
        };
        let touches = |form: &Text| form.get(CELL - 1).is_some_and(|it| it.0.is_ascii_digit());
        let fits = |form: &&Text| form.len() <= CELL && !(is_number_next && touches(form));
        let fitting = forms.iter().find(fits);
        fitting.or(forms.last()).cloned().unwrap_or_default()
    }
}
