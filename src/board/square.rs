//! The squares of the cross, placed on a grid for drawing.

use super::{Code, FIRST_TIP, HOME, QUARTER, Step};
use crate::color::Color;

/// One of the 96 squares of the cross, placed on a 19 by 19 grid for drawing.
///
/// Row 0 is at the north and column 0 at the west. The center, rows and columns 8 to 10, has no
/// squares. Squares are ordered by row, then by column.
///
/// ```
/// use pachisi::{Color, Square};
///
/// assert!(Square::at(18, 9).unwrap().is_castle());
/// assert_eq!(Square::at(17, 9).unwrap().owner(), Some(Color::Yellow));
/// assert_eq!(Square::at(0, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Loop { castle: bool },
    Column(Color),
}

/// For each color, the square of each step, by its code.
static PATHS: [[Option<Square>; Code::TABLE]; 4] = {
    let mut paths = [[None; Code::TABLE]; 4];
    let mut nth = 0;
    while nth < Color::ALL.len() * Step::ALL.len() {
        let color = Color::ALL[nth % 4];
        let step = Step::ALL[nth / 4];
        paths[color.index()][step.code().index()] = Square::locate(color, step);
        nth += 1;
    }
    paths
};

/// The squares by row and column.
static SQUARES: [[Option<Square>; Square::GRID as usize]; Square::GRID as usize] = {
    let mut grid = [[None; Square::GRID as usize]; Square::GRID as usize];
    let mut nth = 0;
    while nth < Color::ALL.len() * Step::ALL.len() {
        if let Some(square) = Step::ALL[nth / 4].square(Color::ALL[nth % 4]) {
            grid[square.row as usize][square.column as usize] = Some(square);
        }
        nth += 1;
    }
    grid
};

/// Every square, row by row.
static ALL: [Square; 96] = {
    // Any square will do to fill the array at first.
    let mut all = [Step::ALL[1].square(Color::Yellow).unwrap(); 96];
    let grid = Square::GRID as usize;
    let mut count = 0;
    let mut place = 0;
    while place < grid * grid {
        if let Some(square) = SQUARES[place / grid][place % grid] {
            all[count] = square;
            count += 1;
        }
        place += 1;
    }
    all
};

impl Step {
    /// Returns the square of a piece of `color` on this step, or `None` in the center.
    #[inline]
    #[must_use]
    pub const fn square(self, color: Color) -> Option<Square> {
        PATHS[color.index()][self.code().index()]
    }
}

impl Square {
    /// The number of rows, and of columns, in the grid.
    pub const GRID: u8 = 19;

    /// Lists every square, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ALL.iter().copied()
    }

    /// Returns the square at this place, or `None` in the center, in a corner or off the grid.
    #[must_use]
    pub const fn at(row: u8, column: u8) -> Option<Self> {
        if row < Self::GRID && column < Self::GRID {
            SQUARES[row as usize][column as usize]
        } else {
            None
        }
    }

    /// Returns its row, from 0 at the north.
    #[must_use]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Returns its column, from 0 at the west.
    #[must_use]
    pub const fn column(self) -> u8 {
        self.column
    }

    /// Tells whether it is one of the twelve castles, where no piece is captured.
    #[must_use]
    pub const fn is_castle(self) -> bool {
        matches!(self.kind, Kind::Loop { castle: true })
    }

    /// Returns the color whose middle column it lies in, or `None` on the loop, which all share.
    #[must_use]
    pub const fn owner(self) -> Option<Color> {
        match self.kind {
            Kind::Column(color) => Some(color),
            Kind::Loop { .. } => None,
        }
    }

    /// Works out the square of a color's step, for the tables.
    const fn locate(color: Color, step: Step) -> Option<Self> {
        // Find the square as if it lay between Yellow's tip and Red's, then rotate it into place.
        let (mut row, mut column, mut quarters, kind) = match (step.loop_square(), step.get()) {
            (None, 0 | HOME) => return None,
            (None, out @ ..FIRST_TIP) => (10 + out, 9, 0, Kind::Column(color)),
            (None, back) => (10 + HOME - back, 9, 0, Kind::Column(color)),
            (Some(square), _) => {
                let (row, column) = match square % QUARTER {
                    0 => (18, 9),
                    inward @ 1..=8 => (19 - inward, 10),
                    outward => (10, outward + 2),
                };
                let castle = step.castle().is_some();
                (row, column, square / QUARTER, Kind::Loop { castle })
            }
        };
        quarters += color as u8;
        while quarters > 0 {
            (row, column) = (Self::GRID - 1 - column, row);
            quarters -= 1;
        }
        Some(Self { row, column, kind })
    }
}
