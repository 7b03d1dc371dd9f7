//! What must hold for any game.

use std::time::Duration;

use pachisi::{Color, Ending, Game, Players, Ply, Step};

/// What a game says about itself fits together.
pub fn is_consistent(game: &Game) {
    let mut position = *game.start();
    for ply in game.history() {
        assert_eq!((ply.before(), ply.color()), (position, position.turn()));
        assert_eq!(position.play(ply.throw(), ply.played()), Ok(ply.effect()));
        assert_eq!(ply.after(), position);
        lists_its_captures(&ply);
    }
    assert_eq!(position, *game.position());
    let ending = game.outcome().map(|outcome| outcome.ending());
    assert_eq!(ending == Some(Ending::AllHome), position.winner().is_some());
    assert_eq!(game.player().is_none(), ending.is_some());
    for player in Players::Four.iter() {
        let is_out_of_time = game.time_left(player) == Some(Duration::ZERO);
        assert_eq!(is_out_of_time, ending == Some(Ending::Timeout(player)));
    }
}

/// The enemies before a move, with its captured pieces sent back, are the enemies after it.
fn lists_its_captures(ply: &Ply) {
    let mut pieces = Color::ALL.map(|color| ply.before().pieces(color));
    for (color, step) in ply.captured() {
        let steps = &mut pieces[color.index()];
        *steps.iter_mut().find(|other| **other == step).unwrap() = Step::START;
        steps.sort();
    }
    for color in Color::ALL.into_iter().filter(|&color| color != ply.color()) {
        assert_eq!(pieces[color.index()], ply.after().pieces(color));
    }
}
