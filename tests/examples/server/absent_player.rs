//! The guide's recipe for an absent player, with the server's log and clients, and slow writes.

use pachisi::{Ending, Event, GameError, Phase, Policy};

use super::*;

/// The last moment of a player's time, which is never charged.
const MARGIN: Duration = Duration::from_millis(1);

/// Returns the most that may be charged now, or `None` with no limit or after the end.
fn max_charge(game: &Game) -> Option<Duration> {
    let left = game.time_left(game.player()?)?;
    Some(left.saturating_sub(MARGIN))
}

/// Returns step 4's `Elapse` event. `passed` is the time since `charged`.
fn charge(game: &Game, passed: Duration) -> Event {
    Event::Elapse(max_charge(game).map_or(passed, |max| passed.min(max)))
}

/// Returns the timer's throw and move, to follow the charge, or `None` if the timer is early.
fn timer_events(game: &Game, passed: Duration) -> Result<Option<Vec<Event>>, GameError> {
    // A timer that was set for the previous move may still fire after a request has made that move.
    if max_charge(game).is_none_or(|max| passed < max) {
        return Ok(None);
    }
    let mut events = Vec::new();
    let throw = match game.phase() {
        Phase::Move { throw, .. } => throw,
        _ => {
            let mut trial = game.clone();
            let throw = trial.throw()?;
            events.extend(trial.cowries().map(Event::Throw));
            throw
        }
    };
    events.extend(Policy::Sensible.choose(game.position(), throw, 0).map(Event::Play));
    Ok(Some(events))
}

/// `receive` and `wake` would end the game on time, so these stand in for them.
impl Room {
    fn slow(players: Players) -> Self {
        let mut room = Self::full(timed(players));
        room.slow_down();
        room
    }

    /// The time that is not charged yet.
    fn passed(&self) -> Duration {
        let game = self.server.game();
        let left = game.time_left(game.player().unwrap()).unwrap();
        now() + left - self.server.deadline().unwrap()
    }

    /// Steps 4 to 6.
    fn change(&mut self, mut events: Vec<Event>) {
        events.insert(0, charge(self.server.game(), self.passed()));
        // That is the whole charge, so `commit` is to add none.
        self.server.commit(Duration::ZERO, events).unwrap();
        self.catch_up();
    }

    fn accept(&mut self, action: Event) {
        self.change(vec![action]);
    }

    /// Returns whether the timer made a move.
    fn fire_timer(&mut self) -> bool {
        let Some(events) = timer_events(self.server.game(), self.passed()).unwrap() else {
            return false;
        };
        let moves = self.server.game().history().len();
        self.change(events);
        assert_eq!(self.server.game().history().len(), moves + 1);
        true
    }

    /// Waits until the timer is due and then for `late`, and fires it.
    fn wait_for_timer(&mut self, late: Duration) {
        wait(max_charge(self.server.game()).unwrap() + late);
        assert!(self.fire_timer());
    }

    fn next_throw(&self) -> Event {
        let mut trial = self.server.game().clone();
        trial.throw().unwrap();
        Event::Throw(trial.cowries().unwrap())
    }
}

#[test]
fn these_tests_run_the_recipe_as_the_guide_gives_it() {
    let guide = include_str!("../../../src/guides/servers.md");
    let (_, rest) = guide.split_once("const MARGIN").unwrap();
    let (recipe, _) = rest.split_once("\nlet ").unwrap();
    assert!(recipe.contains("fn timer_events"));
    assert!(include_str!("absent_player.rs").contains(recipe));
}

#[test]
fn a_move_for_an_absent_player_costs_the_next_nothing_however_late_the_timer_is() {
    let mut room = Room::slow(Players::Two);
    for round in 1..=4 {
        while room.server.game().player() == Some(seat(0)) {
            room.wait_for_timer(secs(40));
        }
        assert_eq!(room.server.deadline(), Some(now() + secs(30)));
        wait(secs(1));
        room.accept(room.next_throw());
        room.accept(Event::Play(Move::Pass));
        assert_eq!(room.game_time_left(1), secs(60 - round));
    }
    assert_eq!(room.restart("").game_time_left(0), MARGIN);
}

#[test]
fn a_late_throw_is_accepted_and_the_timer_then_moves_with_it() {
    // Between the timer's deadline and the limit, at the limit, and after it.
    for arrival in [secs(30) - MARGIN / 2, secs(30), secs(70)] {
        let mut room = Room::slow(Players::Two);
        wait(arrival);
        room.accept(room.next_throw());
        assert_eq!(room.server.game().time_left(seat(0)), Some(MARGIN));

        assert!(room.fire_timer());
        assert_eq!(room.server.game().last_event(), Some(Event::Play("0-3".parse().unwrap())));
        assert_eq!([0, 1].map(|index| room.game_time_left(index)), [secs(30) + MARGIN, secs(60)]);
    }
}

#[test]
fn a_late_move_is_accepted_and_its_timer_does_not_move_for_the_next_player() {
    for arrival in [secs(20) - MARGIN / 2, secs(20), secs(60)] {
        let mut room = Room::slow(Players::Two);
        wait(secs(10));
        room.accept(room.next_throw());
        wait(arrival);
        room.accept(Event::Play(Move::Pass));
        assert_eq!(room.game_time_left(0), secs(30) + MARGIN);

        assert!(!room.fire_timer());
        assert_eq!(room.server.game().player(), Some(seat(1)));
        assert_eq!(room.server.deadline(), Some(now() + secs(30)));
    }
}

#[test]
fn a_resignation_is_accepted_when_all_four_players_are_out_of_game_time() {
    let mut room = Room::slow(Players::Four);
    while (0..4).any(|index| room.game_time_left(index) > MARGIN) {
        room.wait_for_timer(secs(0));
    }
    wait(secs(40));
    room.accept(Event::Resign(seat(2)));

    let game = room.server.game();
    assert_eq!(game.outcome().unwrap().ending(), Ending::Resignation(seat(2)));
    assert_eq!([0, 1, 2, 3].map(|index| room.game_time_left(index)), [MARGIN; 4]);
    assert_eq!(timer_events(game, secs(40)), Ok(None));
}

#[test]
fn the_timer_plays_a_game_to_its_end_even_if_the_limit_is_below_the_margin() {
    let limits = TimeControl::NONE.with_per_game(MARGIN / 2);
    let mut game = Game::builder(Players::Four, 42).time_control(limits).build().unwrap();
    while let Some(events) = timer_events(&game, secs(1)).unwrap() {
        game.apply(charge(&game, secs(1))).unwrap();
        for event in events {
            game.apply(event).unwrap();
        }
    }
    assert_eq!(game.outcome().unwrap().ending(), Ending::AllHome);
}

#[test]
fn the_timer_never_moves_in_a_game_without_limits() {
    assert_eq!(timer_events(&other_game(), Duration::MAX), Ok(None));
}
