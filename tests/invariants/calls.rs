//! What must hold for any sequence of calls on a game, legal or not.

use std::time::Duration;

use arbitrary::{Result, Unstructured};
use pachisi::{Event, Game, GameError, Players, Position, Step, TimeControl};

use super::referee::Referee;
use super::text::survives_serde;

/// A game, and all that must stay in step with it.
struct Harness {
    /// It gets every event through `apply`.
    game: Game,
    /// It gets every event as the call that the event names.
    called: Game,
    /// These get only the accepted events, so they show that a refused one changes nothing. The
    /// first gets each `Elapse` in two parts.
    logged: Game,
    client: Game,
    referee: Referee,
}

impl Harness {
    fn arbitrary(bytes: &mut Unstructured) -> Result<Self> {
        let (players, seed): (Players, u64) = bytes.arbitrary()?;
        let mut limits = TimeControl::NONE;
        for with in [TimeControl::with_per_move, TimeControl::with_per_game] {
            limits = match duration(bytes)? {
                limit if limit.is_zero() || bytes.ratio(1, 4)? => limits,
                limit => with(limits, limit),
            };
        }
        let (stage, mut start): (u8, Position) = bytes.arbitrary()?;
        if stage % 3 == 1 {
            start = one_throw_from_winning(start, *bytes.choose(&Step::ALL[80..=82])?);
        }
        let setup = Game::builder(players, seed).position(start);
        let game = setup.time_control(limits).build().unwrap();
        let mut harness = Self {
            called: game.clone(),
            logged: game.clone(),
            client: game.without_dice(),
            referee: Referee::new(players, seed, start, limits),
            game,
        };
        // Dice draw 256 throws at a time, so a few games begin with the last of those.
        while stage == 200 && harness.game.outcome().is_none() {
            harness.apply(harness.seeded_throw());
            if harness.referee.dice.thrown() == 256 {
                break;
            }
            harness.apply(Event::Play(*harness.game.legal_moves().last().unwrap()));
        }
        Ok(harness)
    }

    fn seeded_throw(&self) -> Event {
        Event::Throw(self.referee.dice.clone().throw_cowries())
    }

    /// Most often an event that the game itself offers, so that games get somewhere. The others are
    /// made blindly, and most of them are refused.
    fn arbitrary_event(&self, bytes: &mut Unstructured) -> Result<Event> {
        Ok(match bytes.int_in_range(0..=99)? {
            0..75 => {
                let event = self.game.arbitrary_event(bytes)?;
                let verdict = self.referee.verdict(event, self.game.outcome());
                assert_eq!(verdict, Ok(()), "{event:?} on {:?}", self.game);
                event
            }
            75..78 => self.seeded_throw(),
            78..80 => Event::Throw(bytes.arbitrary()?),
            80..83 => Event::Supply(bytes.arbitrary()?),
            83..88 => Event::Play(bytes.arbitrary()?),
            88..90 => Event::Elapse(duration(bytes)? / 64),
            90 => Event::Elapse(duration(bytes)?),
            91 => Event::Resign(bytes.arbitrary()?),
            92..97 => Event::Undo,
            _ => Event::Refund { player: bytes.arbitrary()?, time: duration(bytes)? / 64 },
        })
    }

    fn apply(&mut self, event: Event) {
        let verdict = self.referee.verdict(event, self.game.outcome());
        assert_eq!(self.game.apply(event), verdict, "{event:?}");
        if verdict != Err(GameError::WrongCowries) {
            assert_eq!(call(event, &mut self.called), verdict, "{event:?}");
        }
        if verdict.is_ok() {
            self.referee.follow(event);
            self.client.apply(event).unwrap();
            if let Event::Elapse(time) = event {
                self.logged.elapse(time / 3);
                self.logged.elapse(time - time / 3);
            } else {
                self.logged.apply(event).unwrap();
            }
        }
    }

    /// Changes the dice, as after a takeback.
    fn change_dice(&mut self, seed: u64) {
        self.referee.change_dice(seed);
        for game in [&mut self.game, &mut self.called, &mut self.logged] {
            *game = game.with_dice(seed);
        }
    }

    fn is_in_step(&self) {
        let game = &self.game;
        assert_eq!((game, game), (&self.called, &self.logged));
        assert_eq!(self.client, game.without_dice());
        assert!(game.history().eq(self.client.history()));
        self.referee.agrees_on_the_past(game);
        super::game::is_consistent(game);
    }
}

/// The position with the team on turn all home but for a piece on `last`, if that is valid.
fn one_throw_from_winning(position: Position, last: Step) -> Position {
    let near = position
        .to_builder()
        .pieces(position.turn(), [last, Step::HOME, Step::HOME, Step::HOME])
        .pieces(position.turn().partner(), [Step::HOME; 4]);
    near.build().unwrap_or(position)
}

/// Makes the call that an event names, without `apply`, and checks what it returns.
fn call(event: Event, game: &mut Game) -> std::result::Result<(), GameError> {
    match event {
        Event::Throw(cowries) => assert_eq!(game.throw()?, cowries.throw()),
        Event::Supply(throw) => game.supply_throw(throw)?,
        Event::Play(mv) => assert_eq!(game.play(mv)?, game.history().last().unwrap().effect()),
        Event::Elapse(time) => assert_eq!(game.elapse(time), game.outcome()),
        Event::Resign(player) => assert_eq!(Some(game.resign(player)?), game.outcome()),
        Event::Refund { player, time } => game.refund(player, time)?,
        Event::Undo => game.undo()?,
        _ => panic!("{event:?} needs a case here"),
    }
    Ok(())
}

/// An undo and a redo give the game back, apart from the time of the move.
fn can_be_redone(game: &Game) {
    let mut redone = game.clone();
    if redone.undo().is_err() {
        return;
    }
    redone.apply(game.last_event().unwrap()).unwrap();
    if redone != *game {
        assert!(game.time_control().per_move().is_some());
        let [redone, game] = [&redone, game].map(|game| {
            let mut save = serde_json::to_value(game).unwrap();
            save["clock"]["move-used"].take();
            save
        });
        assert_eq!(redone, game);
    }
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
///
/// The referee checks every call. Saving the game in each format costs far more,
/// so that is done only when `should_save` says so, given the number of bytes that are left.
pub fn sequence(bytes: &[u8], should_save: impl Fn(usize) -> bool) -> Result<()> {
    let bytes = &mut Unstructured::new(bytes);
    let mut harness = Harness::arbitrary(bytes)?;
    harness.referee.agrees_with(&harness.game);
    while let Some(&next) = bytes.peek_bytes(1).and_then(<[u8]>::first) {
        let event = if next < 250 { Some(harness.arbitrary_event(bytes)?) } else { None };
        match event {
            Some(event) => harness.apply(event),
            None => harness.change_dice(bytes.arbitrary()?),
        }
        let game = &harness.game;
        harness.referee.agrees_with(game);
        if should_save(bytes.len()) {
            harness.is_in_step();
            can_be_redone(game);
            survives_serde(game);
            survives_serde(&(event, game.phase(), game.history().last()));
        }
    }
    harness.is_in_step();
    if should_save(0) {
        survives_serde(&harness.client);
    }
    Ok(())
}
