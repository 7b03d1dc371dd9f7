//! What must hold for any sequence of calls on a game, legal or not.

use std::time::Duration;

use arbitrary::{Result, Unstructured};
use pachisi::{Dice, Ending, Event, Game, GameError, Phase, Players, Position, TimeControl};

use super::text::survives_serde;

/// A game, and all that must stay in step with it.
struct Table {
    game: Game,
    /// The latest snapshot, and the events since.
    log: (Game, Vec<Event>),
    client: Game,
    /// The game without a clock, and its dice, before each throw or move that stands and now. It
    /// undoes by dropping the last.
    twins: Vec<(Game, Dice)>,
}

impl Table {
    /// Most often an event that the game itself offers, so that games get somewhere. The others are
    /// made blindly, and most of them are refused.
    fn arbitrary_event(&self, bytes: &mut Unstructured) -> Result<Event> {
        Ok(match bytes.int_in_range(0..=99)? {
            0..75 => {
                let event = self.game.arbitrary_event(bytes)?;
                assert!(self.allows(event), "{event:?} on {:?}", self.game);
                event
            }
            75..78 => Event::Throw(self.dice().throw_cowries()),
            78..80 => Event::Throw(bytes.arbitrary()?),
            80..83 => Event::Supply(bytes.arbitrary()?),
            83..88 => Event::Play(bytes.arbitrary()?),
            88..90 => Event::Elapse(duration(bytes)? / 64),
            90 => Event::Elapse(duration(bytes)?),
            91 => Event::Resign(bytes.arbitrary()?),
            92..97 => Event::Undo,
            _ => Event::Refund {
                player: bytes.arbitrary()?,
                time: duration(bytes)? / 64,
            },
        })
    }

    fn dice(&self) -> Dice {
        self.twins.last().unwrap().1.clone()
    }

    /// Whether the event is in order, judged from the outside.
    fn allows(&self, event: Event) -> bool {
        let game = &self.game;
        match (event, game.phase()) {
            (Event::Elapse(_), _) | (Event::Supply(_), Phase::Throw { .. }) => true,
            (Event::Throw(cowries), Phase::Throw { .. }) => cowries == self.dice().throw_cowries(),
            (Event::Play(mv), _) => game.legal_moves().contains(&mv),
            (Event::Resign(player) | Event::Refund { player, .. }, _) => {
                game.outcome().is_none() && player.index() < game.players().count()
            }
            (Event::Undo, Phase::Over(end)) if end.ending() != Ending::AllHome => false,
            (Event::Undo, Phase::Move { .. }) => true,
            (Event::Undo, _) => game.history().len() > 0,
            _ => false,
        }
    }

    fn apply(&mut self, event: Event) {
        let (before, is_allowed) = (self.game.clone(), self.allows(event));
        let result = self.game.apply(event);
        assert_eq!(result.is_ok(), is_allowed, "{event:?} on {before:?}");
        if result != Err(GameError::WrongCowries) {
            let mut called = before.clone();
            assert_eq!(call(event, &mut called), result);
            assert_eq!(called, self.game);
        }
        if result.is_err() {
            return assert_eq!(self.game, before);
        }
        self.client.apply(event).unwrap();
        self.log.1.push(event);
        survives_serde(&event);

        match event {
            Event::Undo => {
                self.twins.pop();
                redo_gives(&before, self.game.clone());
            }
            Event::Elapse(time) => {
                let mut in_two = before;
                in_two.elapse(time / 3);
                in_two.elapse(time - time / 3);
                assert_eq!(in_two, self.game);
            }
            Event::Refund { player, time } => {
                let limit = before.time_control().per_game();
                let sum = before
                    .game_time_left(player)
                    .map(|left| left.saturating_add(time));
                assert_eq!(self.game.game_time_left(player), sum.min(limit));
                assert_eq!(
                    self.game.move_time_left(player),
                    before.move_time_left(player)
                );
            }
            Event::Throw(_) | Event::Supply(_) | Event::Play(_) => {
                assert_eq!(self.game.last_event(), Some(event));
                let (mut twin, mut dice) = self.twins.last().unwrap().clone();
                call(event, &mut twin).unwrap();
                if let Event::Throw(_) = event {
                    assert_eq!(self.game.cowries(), Some(dice.throw_cowries()));
                }
                self.twins.push((twin, dice));
            }
            _ => {}
        }
    }

    /// Changes the dice, as after a takeback, and starts the log afresh.
    fn change_dice(&mut self, seed: u64) {
        self.replays();
        self.game = self.game.with_dice(seed);
        self.log = (self.game.clone(), Vec::new());
        for twin in &mut self.twins {
            *twin = (twin.0.with_dice(seed), Dice::new(seed));
        }
    }

    fn is_in_step(&self) {
        let (game, (twin, _)) = (&self.game, self.twins.last().unwrap());
        assert_eq!(self.client, game.without_dice());
        assert!(game.history().eq(self.client.history()));
        assert!(game.history().eq(twin.history()));
        assert_eq!(
            (game.cowries(), game.last_event()),
            (twin.cowries(), twin.last_event())
        );
        if game.time_control() == TimeControl::NONE && game.outcome() == twin.outcome() {
            assert_eq!(game, twin);
        }
        super::game::is_consistent(game);
        survives_serde(game);
        survives_serde(&game.phase());
        survives_serde(&game.history().last());
    }

    fn replays(&self) {
        let mut rebuilt = self.log.0.clone();
        for &event in &self.log.1 {
            rebuilt.apply(event).unwrap();
        }
        assert_eq!(rebuilt, self.game);
    }
}

/// Makes the call that an event names, without `apply`.
fn call(event: Event, game: &mut Game) -> std::result::Result<(), GameError> {
    match event {
        Event::Throw(_) => game.throw().map(drop),
        Event::Supply(throw) => game.supply_throw(throw),
        Event::Play(mv) => game.play(mv).map(drop),
        Event::Elapse(time) => {
            assert_eq!(game.elapse(time), game.outcome());
            Ok(())
        }
        Event::Resign(player) => game.resign(player).map(drop),
        Event::Refund { player, time } => game.refund(player, time),
        Event::Undo => game.undo(),
        _ => panic!("{event:?} needs a case here"),
    }
}

/// A redo gives the game back, apart from the time of the move.
fn redo_gives(before: &Game, mut undone: Game) {
    undone.apply(before.last_event().unwrap()).unwrap();
    let [redone, before] = [&undone, before].map(|game| {
        let mut save = serde_json::to_value(game).unwrap();
        assert_eq!(save["version"], 1);
        save["clock"]["move-used"].take();
        save
    });
    assert_eq!(redone, before);
}

fn duration(bytes: &mut Unstructured) -> Result<Duration> {
    Ok(match bytes.int_in_range(0..=9)? {
        0 => Duration::ZERO,
        1 => Duration::MAX,
        2 => Duration::from_nanos(bytes.arbitrary::<u8>()?.into()),
        _ => Duration::from_millis(bytes.arbitrary::<u16>()?.into()),
    })
}

/// Applies the events that the bytes choose, and now and then changes the dice.
pub fn sequence(bytes: &[u8]) -> Result<()> {
    let bytes = &mut Unstructured::new(bytes);
    let (players, seed): (Players, u64) = bytes.arbitrary()?;
    let mut limits = TimeControl::NONE;
    for with in [TimeControl::with_per_move, TimeControl::with_per_game] {
        limits = match duration(bytes)? {
            limit if limit.is_zero() || bytes.ratio(1, 4)? => limits,
            limit => with(limits, limit),
        };
    }
    let setup = Game::builder(players, seed).position(bytes.arbitrary::<Position>()?);
    let game = setup.clone().time_control(limits).build().unwrap();
    let mut table = Table {
        log: (game.clone(), Vec::new()),
        client: game.without_dice(),
        twins: vec![(setup.build().unwrap(), Dice::new(seed))],
        game,
    };
    while let Some(&next) = bytes.peek_bytes(1).and_then(<[u8]>::first) {
        if next >= 250 {
            table.change_dice(bytes.arbitrary()?);
        } else {
            let event = table.arbitrary_event(bytes)?;
            table.apply(event);
        }
        table.is_in_step();
    }
    table.replays();
    survives_serde(&table.client);
    Ok(())
}
