//! A position as 20 bytes.

use pachisi::{Color, InvalidPosition, Position, PositionBytesError};

use crate::support::position;

/// Users have stored these bytes, so **they never change**.
#[test]
fn frozen_bytes_are_read_and_written_the_same_today() {
    #[rustfmt::skip]
    let frozen = [
        ("/// y yrbg", [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 15, 0, 0]),
        ("1,2,3,4/5,6,7,9/10,11,13,14/77,78,79,84 g -", [1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 13, 14, 77, 78, 79, 84, 3, 0, 0, 0]),
        ("home//home/83 b r grace-finishes", [84, 84, 84, 84, 0, 0, 0, 0, 84, 84, 84, 84, 0, 0, 0, 83, 2, 2, 4, 0]),
        ("/76// r yb", [0, 0, 0, 0, 0, 0, 0, 76, 0, 0, 0, 0, 0, 0, 0, 0, 1, 5, 0, 0]),
    ];
    for (text, bytes) in frozen {
        assert_eq!(position(text).to_bytes(), bytes, "{text}");
        assert_eq!(Position::from_bytes(bytes), Ok(position(text)));
    }
    for (rule, bit) in [
        ("enter-on-first-square", 1),
        ("free-reentry", 2),
        ("grace-finishes", 4),
        ("must-move", 8),
        ("no-laps", 16),
        ("no-capture-bonus", 32),
        ("pass-keeps-grace", 64),
    ] {
        let bytes = Position::with_rules(rule.parse().unwrap()).to_bytes();
        assert_eq!(bytes[18..], [bit, 0]);
    }
}

/// Reads the bytes of a position with one of them replaced.
fn edited(index: usize, byte: u8) -> Result<Position, PositionBytesError> {
    let mut bytes = position("5/9// y bg").to_bytes();
    bytes[index] = byte;
    Position::from_bytes(bytes)
}

#[test]
fn a_colors_steps_may_come_in_any_order() {
    assert_eq!(edited(0, 40), Ok(position("5,40/9// y bg")));
}

#[test]
fn each_fault_is_refused_for_its_own_reason() {
    use PositionBytesError::*;
    assert_eq!(edited(4, 85), Err(UnknownStep(Color::Red)));
    assert_eq!(edited(15, 255), Err(UnknownStep(Color::Green)));
    assert_eq!(edited(16, 4), Err(UnknownTurn));
    assert_eq!(edited(17, 16), Err(UnknownFreeColor));
    assert_eq!(edited(18, 128), Err(UnknownHouseRule));
    assert_eq!(edited(19, 1), Err(UnknownHouseRule));
    let invalid = InvalidPosition::FreeAfterEntering(Color::Yellow);
    assert_eq!(edited(17, 1), Err(Invalid(invalid)));
}
