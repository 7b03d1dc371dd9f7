//! Events that a game accepts, and the games that they lead to.

use core::time::Duration;

use arbitrary::{Arbitrary, Result, Unstructured, size_hint};

use super::position::arbitrary_position;
use super::{millis, one_of};
use crate::color::Color;
use crate::game::{Event, Game, Phase, Player, Players, TimeControl};
use crate::house_rules::Rules;
use crate::position::Position;
use crate::throw::Cowries;

impl Game {
    /// Returns an event that [`apply`](Self::apply) accepts now, for a fuzzer or a property test.
    ///
    /// Most are the throw or the move that is due. The others supply a throw, undo, charge time or
    /// give it back. About one in 340 resigns, or charges all the time that is left, more than
    /// that, or all but a millisecond.
    ///
    /// Each takes two bytes. Zeros, or no bytes, give the simplest: the seeded throw, the first
    /// legal move or, when neither can be made, an `Elapse` of no time. See the guide to
    /// [testing](crate::guides::testing).
    ///
    /// ```
    /// use arbitrary::Unstructured;
    /// use pachisi::{Game, Players};
    ///
    /// let mut bytes = Unstructured::new(b"any bytes at all");
    /// let mut game = Game::new(Players::Two, 42);
    /// while !bytes.is_empty() {
    ///     game.apply(game.arbitrary_event(&mut bytes)?)?;
    /// }
    /// assert!(game.history().len() > 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// None. It returns a `Result` as `Arbitrary::arbitrary` does.
    pub fn arbitrary_event(&self, bytes: &mut Unstructured<'_>) -> Result<Event> {
        let (kind, detail) = bytes.arbitrary()?;
        Ok(self.event_of(kind, detail))
    }

    /// `kind` selects a kind of event, and `detail` its move, throw, player or time. Where the game
    /// would refuse that kind, this gives the event that is due.
    fn event_of(&self, kind: u8, detail: u8) -> Event {
        let goes_on = self.outcome().is_none();
        let may_throw = self.check_throw().is_ok();
        let may_undo = self.check_undo().is_ok();

        let cowries = Cowries::from_bits(detail);
        let player = self.one_player(detail);
        let left = self.time_to_act();
        // Under a quarter of the time that is left, so that it never runs out.
        let time = left / 1024 * u32::from(detail);
        match (kind, detail) {
            (200..216, _) if may_throw => Event::Supply(cowries.throw()),
            (216..232, _) if may_undo => Event::Undo,
            (232..248, _) => Event::Elapse(time),
            (248..255, _) if goes_on => Event::Refund { player, time },
            (255, 64..128) if goes_on => Event::Resign(player),
            (255, 128..160) => Event::Elapse(left),
            // From 1 ms to 33 s too much.
            (255, 160..192) => Event::Elapse(left.saturating_add(millis(1 << (detail % 16)))),
            (255, 192..) => Event::Elapse(left.saturating_sub(millis(1))),
            _ if may_throw => Event::Throw(self.next_cowries().unwrap_or(cowries)),
            _ => match self.phase() {
                Phase::Move { .. } => Event::Play(one_of(&self.legal_moves(), detail)),
                _ => Event::Elapse(time),
            },
        }
    }

    fn one_player(&self, byte: u8) -> Player {
        self.players().of(one_of(&Color::ALL, byte))
    }

    /// The time left to the player who must act, or a minute if no clock runs.
    fn time_to_act(&self) -> Duration {
        let left = self.player().and_then(|player| self.time_left(player));
        left.unwrap_or(Duration::from_secs(60))
    }
}

/// The players, whether there are house rules, whether the start is any position, the limits, the
/// number of events, the byte that selects the ending, and the seed.
type Setup = (Players, bool, bool, TimeControl, u8, u8, u64);

/// A game with dice, after up to 255 [events](Game::arbitrary_event), as far as the bytes go.
///
/// Half of them have house rules, and half start from an arbitrary position. Events seldom end a
/// game, so some are then resigned, run out of time, or are played on to a win.
impl Arbitrary<'_> for Game {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let (players, has_rules, has_start, limits, events, ending, seed): Setup =
            bytes.arbitrary()?;
        let rules = if has_rules { bytes.arbitrary()? } else { Rules::STANDARD };
        let start =
            if has_start { arbitrary_position(bytes, rules)? } else { Position::with_rules(rules) };
        let setup = Self::builder(players, seed).position(start);
        let built = setup.time_control(limits).build();
        let mut game = built.expect("the position and the limits are valid");
        for _ in 0..usize::from(events).min(bytes.len() / 2) {
            let event = game.arbitrary_event(bytes)?;
            game.apply(event).expect("the game accepts its own events");
        }
        match ending {
            _ if game.outcome().is_some() => {}
            ..200 => {}
            200..220 => _ = game.resign(game.one_player(ending)),
            220..240 => _ = game.elapse(Duration::MAX),
            240.. => {
                while game.throw().is_ok() || !game.legal_moves().is_empty() {
                    game.play(game.legal_moves()[0]).expect("it is legal");
                }
            }
        }
        Ok(game)
    }

    fn size_hint(depth: usize) -> (usize, Option<usize>) {
        let events = 2 * usize::from(u8::MAX);
        let rest = Position::size_hint(depth).1.map(|start| start + events);
        size_hint::and(Setup::size_hint(depth), (0, rest))
    }
}
