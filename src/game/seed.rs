//! The seed of a game: reading it, hiding it and changing it.

use super::{Game, GameError, Thrown};
use crate::dice::Dice;
use crate::throw::Cowries;

impl Game {
    /// Returns the seed, or `None` in a game [without dice](Self::without_dice).
    #[must_use]
    pub fn seed(&self) -> Option<u64> {
        self.dice.as_ref().map(Dice::seed)
    }

    /// Returns a copy that reveals no future throw, to send to a client or spectator.
    ///
    /// It has no seed, and all its throws count as supplied. It follows the original through
    /// [`apply`](Self::apply) or [`supply_throw`](Self::supply_throw).
    ///
    /// ```
    /// use pachisi::{Game, GameError, Players};
    ///
    /// let mut server = Game::new(Players::Four, 0x9e37_79b9_7f4a_7c15);
    /// let mut client = server.without_dice();
    /// assert_eq!(client.throw(), Err(GameError::NoDice));
    /// client.supply_throw(server.throw()?)?;
    /// assert_eq!(client, server.without_dice());
    /// # Ok::<(), GameError>(())
    /// ```
    #[must_use]
    pub fn without_dice(&self) -> Self {
        let mut copy = self.clone();
        copy.dice = None;
        let played = copy.history.iter_mut().map(|record| &mut record.thrown);
        for thrown in played.chain(&mut copy.thrown) {
            *thrown = Thrown::supplied(thrown.throw());
        }
        copy
    }

    /// Returns a copy that goes on with new dice, which have made no throw yet.
    ///
    /// All earlier throws count as supplied, as in [`without_dice`](Self::without_dice). Use it
    /// after undoing throws, since the players have seen the throws that would come again. There
    /// is no [`Event`](crate::Event) for this, since the seed is a secret, so a server logs a new
    /// save.
    ///
    /// ```
    /// use pachisi::{Dice, Game, Players};
    ///
    /// let mut game = Game::new(Players::Two, 42);
    /// game.throw()?;
    /// game.undo()?;
    /// game = game.with_dice(7);
    /// assert_eq!(game.throw()?, Dice::new(7).throw());
    /// # Ok::<(), pachisi::GameError>(())
    /// ```
    #[must_use]
    pub fn with_dice(&self, seed: u64) -> Self {
        Self { dice: Some(Dice::new(seed)), ..self.without_dice() }
    }

    /// The shells of the next seeded throw, if the game has dice.
    pub(crate) fn next_cowries(&self) -> Option<Cowries> {
        self.dice.as_ref().map(Dice::peek)
    }

    /// Throws the seeded dice only if they give `cowries`. With no dice, supplies that throw.
    pub(super) fn throw_as(&mut self, cowries: Cowries) -> Result<(), GameError> {
        self.check_throw()?;
        match self.next_cowries() {
            None => self.supply_throw(cowries.throw()),
            Some(next) if next == cowries => self.throw().map(drop),
            Some(_) => Err(GameError::WrongCowries),
        }
    }
}
