//! Valid values from any bytes, for fuzzers and property tests.
//!
//! No implementation here fails, and which value some bytes give may change between releases.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::board::{CASTLES, FIRST_TIP, LAST_TIP, LOOP, QUARTER, Step};
use crate::color::Color;
use crate::moves::Move;
use crate::position::{InvalidPosition, Position};
use crate::rules::{HouseRule, Rules};
use crate::throw::Throw;

impl Arbitrary<'_> for Color {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        bytes.choose(&Self::ALL).copied()
    }
}

/// Each of the seven equally often, not by its weight.
impl Arbitrary<'_> for Throw {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        bytes.choose(&Self::ALL).copied()
    }
}

impl Arbitrary<'_> for Step {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        bytes.int_in_range(0..=Self::HOME.get()).map(step)
    }
}

/// Any combination of house rules.
impl Arbitrary<'_> for Rules {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let bits: u8 = bytes.arbitrary()?;
        let rules = HouseRule::ALL.iter().enumerate();
        let on = rules.filter(|(index, _)| bits >> index & 1 == 1);
        Ok(on.map(|(_, &rule)| rule).collect())
    }
}

/// A pass or any two steps, most often steps that lie a throw apart.
impl Arbitrary<'_> for Move {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let from: Step = bytes.arbitrary()?;
        let beyond = from.get() + Throw::arbitrary(bytes)?.steps();
        let to = match bytes.int_in_range(0..=4)? {
            0 => return Ok(Self::Pass),
            1 => bytes.arbitrary()?,
            2 if beyond > LAST_TIP => step(beyond - LOOP),
            _ => step(beyond),
        };
        Ok(Self::Advance { from, to })
    }
}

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
        let mut builder = Self::builder().rules(bytes.arbitrary()?);
        let mut turn: Color = bytes.arbitrary()?;
        let crowd = bytes.int_in_range(0..=LOOP - 1)?;
        let mut pieces = [[Step::START; 4]; 4];
        for color in Color::ALL {
            pieces[color.index()] = arbitrary_pieces(bytes, color, crowd)?;
            if bytes.arbitrary()? {
                builder = builder.entered(color, true);
            }
        }
        // Mend whatever validation finds. Pieces only go back, and some color can have the turn.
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

/// The step with this number, or home for any beyond.
fn step(number: u8) -> Step {
    Step::new(number).unwrap_or(Step::HOME)
}
