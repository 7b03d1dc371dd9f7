//! Moves and outcomes in words.

use pachisi::{
    Color, Ending, IllegalMove, Move, Outcome, Player, Players, Ply, Position, Step, Team, Throw,
};

pub fn color(color: Color) -> &'static str {
    ["Yellow", "Red", "Black", "Green"][color.index()]
}

/// A legal move and what it does, such as `0-25 enters, reaches a castle`.
pub fn legal_move(position: &Position, throw: Throw, mv: Move) -> String {
    let Some((_, to)) = mv.steps() else {
        let is_forced = position.legal_moves(throw).len() == 1;
        return if is_forced { why_stuck(position, throw) } else { "skips" }.into();
    };
    let mut next = *position;
    let effect = next.play_unchecked(throw, mv);
    let enemies = position.turn().team().opponent().colors();
    let capture = match enemies.map(|enemy| effect.captured(enemy)) {
        [count, 0] => format!("captures {count} {}", enemies[0]),
        [0, count] => format!("captures {count} {}", enemies[1]),
        _ => format!("captures {}", effect.total_captured()),
    };
    let on_castle = to.square(position.turn()).is_some_and(|square| square.is_castle());
    let remarks = [
        (mv.is_entry(), "enters"),
        (mv.is_lap(), "another lap"),
        (effect.is_capture(), &capture),
        (on_castle, "reaches a castle"),
        (mv.is_finish(), "finishes"),
    ];
    let remarks: Vec<&str> = remarks.iter().filter(|(is_so, _)| *is_so).map(|r| r.1).collect();
    format!("{mv} {}", remarks.join(", ")).trim_end().into()
}

/// What to say of a color that has no move with `throw`.
pub fn why_stuck(position: &Position, throw: Throw) -> &'static str {
    match position.homeward_move(throw, Step::START) {
        Err(IllegalMove::NeedsGrace) => "needs a grace to enter",
        _ => "cannot move",
    }
}

/// A line of the move list, such as `Red threw 3: 0-3 enters`.
pub fn ply(ply: &Ply) -> String {
    let what = legal_move(&ply.before(), ply.throw(), ply.played());
    format!("{} threw {}: {what}", color(ply.color()), ply.throw())
}

/// The colors that a player holds, such as `Red+Green`.
pub fn player(players: Players, player: Player) -> String {
    players.colors_of(player).map(color).collect::<Vec<_>>().join("+")
}

/// A team's colors, such as `Red and Green`.
pub fn team(team: Team) -> String {
    team.colors().map(color).join(" and ")
}

pub fn outcome(players: Players, outcome: Outcome) -> String {
    let how = match outcome.ending() {
        Ending::AllHome => ": all eight pieces are home".into(),
        Ending::Timeout(loser) => format!(": {} ran out of time", player(players, loser)),
        Ending::Resignation(loser) => format!(": {} resigned", player(players, loser)),
        _ => String::new(),
    };
    format!("{} win{how}.", team(outcome.winner()))
}
