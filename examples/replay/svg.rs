//! A position as an SVG picture. One unit is one square.

use std::io::{Result, Write};

use pachisi::{Color, Position, Square, Step};

use crate::describe;

pub const INK: &str = "#3b2f2a";
pub const CLOTH: &str = "#fbf3e0";
const CASTLE: &str = "#e9897e";

/// The fill of a color's pieces, of the number on a stack, and of its middle column.
pub fn paints(color: Color) -> [&'static str; 3] {
    match color {
        Color::Yellow => ["#f5c518", "#000", "#faeaa8"],
        Color::Red => ["#c1121f", "#fff", "#f9dcd6"],
        Color::Black => ["#222", "#fff", "#d9d6d0"],
        Color::Green => ["#23863f", "#fff", "#cfe8c9"],
    }
}

pub fn draw(out: &mut impl Write, position: &Position) -> Result<()> {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" viewBox="-.5 -.5 20 20" font-family="sans-serif">
<title>Pachisi: {position}</title>
<rect x="-.5" y="-.5" width="20" height="20" rx=".4" fill="{CLOTH}"/>
<g stroke="{INK}" stroke-width=".04">
<rect x="8" y="8" width="3" height="3" fill="white"/>
<path d="M8 8l3 3m0-3l-3 3"/>"#
    )?;
    for square in Square::all() {
        let (x, y) = (square.column(), square.row());
        let fill = match square.owner() {
            Some(color) => paints(color)[2],
            None if square.is_castle() => CASTLE,
            None => "white",
        };
        writeln!(out, r#"<rect x="{x}" y="{y}" width="1" height="1" fill="{fill}"/>"#)?;
        if square.is_castle() {
            writeln!(out, r#"<path d="M{x} {y}l1 1m0-1l-1 1"/>"#)?;
        }
    }
    writeln!(out, "</g>")?;
    for square in Square::all() {
        draw_stacks(out, position, square)?;
    }
    for color in Color::ALL {
        draw_corner(out, position, color)?;
    }
    writeln!(out, "</svg>")
}

/// One piece for each color on the square: partners share it, side by side.
fn draw_stacks(out: &mut impl Write, position: &Position, square: Square) -> Result<()> {
    let colors: Vec<Color> = position.pieces_on(square).map(|piece| piece.0).collect();
    let stacks: Vec<&[Color]> = colors.chunk_by(Color::eq).collect();
    let (radius, shifts) = if stacks.len() == 1 { (0.4, [0.5; 2]) } else { (0.29, [0.31, 0.69]) };
    for (stack, shift) in stacks.into_iter().zip(shifts) {
        let place = [square.column(), square.row()].map(|edge| f32::from(edge) + shift);
        draw_piece(out, stack[0], place, radius, stack.len())?;
    }
    Ok(())
}

/// A color's shape, its name and the pieces that it has in the center, in a corner beside its arm.
fn draw_corner(out: &mut impl Write, position: &Position, color: Color) -> Result<()> {
    let (x, y) = [(12.0, 14.0), (12.0, 3.0), (0.5, 3.0), (0.5, 14.0)][color.index()];
    let state = match position.winner() {
        Some(team) if team == color.team() => " has won",
        None if position.turn() == color => " to play",
        _ => "",
    };
    let name = describe::color(color);
    draw_piece(out, color, [x + 0.3, y - 0.25], 0.25, 1)?;
    writeln!(
        out,
        r#"<text x="{x}" y="{y}" dx=".8" font-size=".7" font-weight="bold" fill="{INK}">{name}{state}</text>"#
    )?;
    for (label, place, y) in [("waiting", Step::START, y + 1.1), ("home", Step::HOME, y + 2.1)] {
        writeln!(out, r#"<text x="{x}" y="{y}" font-size=".6" fill="{INK}">{label}</text>"#)?;
        let pieces = position.pieces(color).into_iter().filter(|&step| step == place);
        for (nth, _) in pieces.enumerate() {
            draw_piece(out, color, [x + 3.0 + nth as f32, y - 0.2], 0.4, 1)?;
        }
    }
    Ok(())
}

fn draw_piece(
    out: &mut impl Write,
    color: Color,
    [x, y]: [f32; 2],
    radius: f32,
    count: usize,
) -> Result<()> {
    let [fill, text, _] = paints(color);
    // Each color has a shape of its own, for those who cannot tell the colors apart.
    let polygon = |corners: &[[f32; 2]]| {
        let point = |[dx, dy]: &[f32; 2]| format!("{:.2},{:.2}", x + radius * dx, y + radius * dy);
        let points: Vec<String> = corners.iter().map(point).collect();
        format!(r#"polygon points="{}""#, points.join(" "))
    };
    let shape = match color {
        Color::Yellow => format!(r#"circle cx="{x:.2}" cy="{y:.2}" r="{radius}""#),
        Color::Red => polygon(&[[0.0, -1.15], [1.15, 0.9], [-1.15, 0.9]]),
        Color::Black => polygon(&[[0.0, -1.15], [1.15, 0.0], [0.0, 1.15], [-1.15, 0.0]]),
        Color::Green => polygon(&[[-0.85, -0.85], [0.85, -0.85], [0.85, 0.85], [-0.85, 0.85]]),
    };
    writeln!(out, r#"<{shape} fill="{fill}" stroke="{INK}" stroke-width=".05"/>"#)?;
    if count > 1 {
        // The triangle has room only near its base.
        let drop = if color == Color::Red { 0.72 } else { 0.48 };
        let size = radius * 1.35;
        let y = y + radius * drop;
        writeln!(
            out,
            r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" text-anchor="middle" fill="{text}">{count}</text>"#
        )?;
    }
    Ok(())
}
