//! A valid position from any bytes.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::step;
use crate::board::{CASTLES, FIRST_TIP, LOOP, QUARTER, Step};
use crate::color::Color;
use crate::house_rules::Rules;
use crate::position::{InvalidPosition, Position};
use crate::throw::Throw;

/// A valid position under any rules. It favors what random play seldom reaches: crowded squares,
/// held castles, endgames and finished colors.
///
/// ```
/// use arbitrary::Unstructured;
/// use pachisi::Position;
///
/// let position: Position = Unstructured::new(b"any bytes at all").arbitrary()?;
/// assert_eq!(position.to_string().parse(), Ok(position));
/// # Ok::<(), arbitrary::Error>(())
/// ```
impl Arbitrary<'_> for Position {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let rules = bytes.arbitrary()?;
        arbitrary_position(bytes, rules)
    }

    fn size_hint(_: usize) -> (usize, Option<usize>) {
        // Three bytes for the whole, two for each color, and up to five for each piece.
        (3 + 4 * 2, Some(3 + 4 * 2 + 16 * 5))
    }
}

pub(super) fn arbitrary_position(bytes: &mut Unstructured<'_>, rules: Rules) -> Result<Position> {
    let mut builder = Position::builder().rules(rules);
    let mut turn: Color = bytes.arbitrary()?;
    let crowd = bytes.int_in_range(0..=LOOP - 1)?;
    let mut pieces = [[Step::START; 4]; 4];
    for color in Color::ALL {
        pieces[color.index()] = arbitrary_pieces(bytes, color, crowd)?;
        if bytes.arbitrary()? {
            builder = builder.entered(color, true);
        }
    }
    // Repair each fault that validation finds, by moving a piece back or handing the turn on.
    // This ends, since pieces never go forward and some color can always have the turn.
    loop {
        for color in Color::ALL {
            builder = builder.pieces(color, pieces[color.index()]);
        }
        let (color, wrong) = match builder.turn(turn).build() {
            Ok(position) => return Ok(position),
            Err(InvalidPosition::PieceOn83(color)) => (color, Step::DOORSTEP),
            Err(InvalidPosition::SharedSquare(_, piece)) => piece,
            Err(InvalidPosition::BothTeamsHome) => (turn, Step::HOME),
            Err(_) => {
                turn = turn.next();
                continue;
            }
        };
        for piece in &mut pieces[color.index()] {
            if *piece == wrong {
                *piece = step(wrong.get() - 2);
            }
        }
    }
}

/// A color's pieces. `crowd` is the square of the loop round which all colors gather.
fn arbitrary_pieces(bytes: &mut Unstructured<'_>, color: Color, crowd: u8) -> Result<[Step; 4]> {
    let (mut steps, placed) = match bytes.int_in_range(0..=9)? {
        0 => ([Step::START; 4], 0),
        1 => ([Step::HOME; 4], 0),
        2 => ([Step::HOME; 4], 1),
        3 => ([Step::HOME; 4], 2),
        _ => ([Step::START; 4], 4),
    };
    let on_loop = |square: u8| FIRST_TIP + square % LOOP;
    let crowd = on_loop(crowd + LOOP - QUARTER * color as u8);
    for index in 0..placed {
        let castle = on_loop(QUARTER * bytes.int_in_range(0..=3)? + bytes.choose(&CASTLES)?);
        let throw = Throw::arbitrary(bytes)?.steps();
        steps[index] = match bytes.int_in_range(0..=9)? {
            0 => Step::START,
            1 => steps[index.saturating_sub(1)],
            2 | 3 => step(castle),
            4 => step(castle.saturating_sub(throw)),
            5 => step(crowd),
            6 => step(crowd.saturating_sub(throw)),
            7 => step(bytes.int_in_range(70..=84)?),
            _ => bytes.arbitrary()?,
        };
    }
    Ok(steps)
}
