//! Telling an earlier save of this very game from any other game.

use pachisi::{Event, Game};

/// Whether `game` has gone on from `earlier`, or still stands there. If so, a save of `game` holds
/// every throw and move that a save of `earlier` does.
pub fn is_earlier_state(earlier: &Game, game: &Game) -> bool {
    earlier.players() == game.players()
        && earlier.seed() == game.seed()
        && earlier.start() == game.start()
        && earlier.time_control() == game.time_control()
        && earlier.outcome().is_none()
        && throws_and_moves(game).starts_with(&throws_and_moves(earlier))
}

fn throws_and_moves(game: &Game) -> Vec<Event> {
    let mut events = Vec::new();
    for ply in game.history() {
        events.push(ply.cowries().map_or(Event::Supply(ply.throw()), Event::Throw));
        events.push(Event::Play(ply.played()));
    }
    // The history leaves out a throw whose move is still due.
    if let Some(throw @ (Event::Throw(_) | Event::Supply(_))) = game.last_event() {
        events.push(throw);
    }
    events
}
