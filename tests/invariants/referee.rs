//! A game once more, stated from the outside: which events are in order, and what each does to the
//! throws and moves that stand, to each player's two times and to the outcome.
//!
//! It takes the rules from `Position` and the throws from `Dice`, which have checks of their own.

use std::time::Duration;

use pachisi::{
    Dice, Ending, Event, Game, GameError, Outcome, Phase, Player, Players, Position, Team, Throw,
    TimeControl,
};

pub struct Referee {
    players: Players,
    limits: TimeControl,
    pub dice: Dice,
    position: Position,
    /// The throws and moves that stand, each with the position in which it was made.
    actions: Vec<(Position, Event)>,
    /// What the player on turn has left for this move, and what each player has for the game.
    move_left: Option<Duration>,
    game_left: Vec<Option<Duration>>,
    /// A timeout or a resignation.
    forfeit: Option<Ending>,
}

impl Referee {
    pub fn new(players: Players, seed: u64, position: Position, limits: TimeControl) -> Self {
        Self {
            players,
            limits,
            dice: Dice::new(seed),
            position,
            actions: Vec::new(),
            move_left: limits.per_move(),
            game_left: vec![limits.per_game(); players.count()],
            forfeit: None,
        }
    }

    fn on_turn(&self) -> Player {
        self.players.of(self.position.turn())
    }

    /// The throw that waits for its move.
    fn throw(&self) -> Option<Throw> {
        throw_of(self.actions.last()?.1)
    }

    fn outcome(&self) -> Option<(Team, Ending)> {
        match self.forfeit {
            Some(ending @ (Ending::Timeout(loser) | Ending::Resignation(loser))) => {
                Some((loser.team().opponent(), ending))
            }
            _ => Some((self.position.winner()?, Ending::AllHome)),
        }
    }

    /// The time that a player has for a move, for the game, and so in all.
    fn times_left(&self, player: Player) -> [Option<Duration>; 3] {
        let Some(&game) = self.game_left.get(player.index()) else {
            return [None; 3];
        };
        let for_move =
            if player == self.on_turn() { self.move_left } else { self.limits.per_move() };
        [for_move, game, for_move.into_iter().chain(game).min()]
    }

    /// What a game must answer to `event`. Only a game can make the `Outcome` that an error
    /// carries, so this takes the game's, which [`agrees_with`](Self::agrees_with) has checked.
    pub fn verdict(&self, event: Event, outcome: Option<Outcome>) -> Result<(), GameError> {
        Err(match (event, outcome, self.throw()) {
            (Event::Elapse(_), ..) => return Ok(()),
            (Event::Undo, ..) if self.forfeit.is_none() => match self.actions[..] {
                [] => GameError::NothingToUndo,
                _ => return Ok(()),
            },
            (_, Some(outcome), _) => GameError::Over(outcome),
            (Event::Throw(_) | Event::Supply(_), _, Some(_)) => GameError::MoveIsDue,
            (Event::Throw(cowries), ..) if cowries != self.dice.clone().throw_cowries() => {
                GameError::WrongCowries
            }
            (Event::Play(_), _, None) => GameError::ThrowIsDue,
            (Event::Play(mv), _, Some(throw)) => return Ok(self.position.check(throw, mv)?),
            (Event::Resign(player) | Event::Refund { player, .. }, ..)
                if player.index() >= self.players.count() =>
            {
                GameError::NoSuchPlayer(player)
            }
            _ => return Ok(()),
        })
    }

    /// Carries out an event that is in order.
    pub fn follow(&mut self, event: Event) {
        let before = self.position;
        let on_turn = self.on_turn();
        match event {
            Event::Throw(_) => {
                self.dice.throw();
                self.actions.push((before, event));
            }
            Event::Supply(_) => self.actions.push((before, event)),
            Event::Play(mv) => {
                self.position = before.after(self.throw().unwrap(), mv).unwrap();
                self.actions.push((before, event));
                self.move_left = self.limits.per_move();
            }
            Event::Undo => match self.actions.pop().unwrap() {
                (_, Event::Throw(_)) => {
                    self.dice = Dice::resume(self.dice.seed(), self.dice.thrown() - 1);
                }
                (_, Event::Supply(_)) => {}
                (position, _) => {
                    self.position = position;
                    self.move_left = self.limits.per_move();
                }
            },
            Event::Elapse(time) => {
                if let (None, [.., Some(left)]) = (self.outcome(), self.times_left(on_turn)) {
                    for clock in [&mut self.move_left, &mut self.game_left[on_turn.index()]] {
                        *clock = clock.map(|it| it - time.min(left));
                    }
                    if time >= left {
                        self.forfeit = Some(Ending::Timeout(on_turn));
                    }
                }
            }
            Event::Refund { player, time } => {
                let left = &mut self.game_left[player.index()];
                *left = left.map(|it| it.saturating_add(time)).min(self.limits.per_game());
            }
            Event::Resign(player) => self.forfeit = Some(Ending::Resignation(player)),
            _ => panic!("{event:?} needs a case here"),
        }
    }

    /// With new dice, every earlier throw counts as supplied.
    pub fn change_dice(&mut self, seed: u64) {
        self.dice = Dice::new(seed);
        for (_, event) in &mut self.actions {
            *event = throw_of(*event).map_or(*event, Event::Supply);
        }
    }

    /// All that the game tells of its present state is right.
    pub fn agrees_with(&self, game: &Game) {
        let outcome = game.outcome();
        assert_eq!(outcome.map(|it| (it.winner(), it.ending())), self.outcome());
        assert_eq!(*game.position(), self.position);
        assert_eq!(game.player(), if outcome.is_none() { Some(self.on_turn()) } else { None });

        let color = self.position.turn();
        let (phase, moves) = match (outcome, self.throw()) {
            (Some(outcome), _) => (Phase::Over(outcome), None),
            (None, None) => (Phase::Throw { color }, None),
            (None, Some(throw)) => {
                (Phase::Move { color, throw }, Some(self.position.legal_moves(throw)))
            }
        };
        assert_eq!(game.phase(), phase);
        assert_eq!(*game.legal_moves(), *moves.as_deref().unwrap_or_default());

        let mut latest = self.actions.iter().rev().map(|&(_, event)| event);
        assert_eq!(game.last_event(), latest.clone().next());
        let cowries = match latest.find(|&event| throw_of(event).is_some()) {
            Some(Event::Throw(cowries)) => Some(cowries),
            _ => None,
        };
        assert_eq!(game.cowries(), cowries);
        assert_eq!(game.history().len(), self.actions.len() / 2);

        for player in Players::Four.iter() {
            let times = [Game::move_time_left, Game::game_time_left, Game::time_left];
            let left = times.map(|time| time(game, player));
            assert_eq!(left, self.times_left(player), "for player {player}");
        }
    }

    /// So is what it tells of its setup and its past.
    pub fn agrees_on_the_past(&self, game: &Game) {
        assert_eq!(
            (game.players(), game.time_control(), game.seed()),
            (self.players, self.limits, Some(self.dice.seed()))
        );
        for (ply, pair) in game.history().zip(self.actions.chunks(2)) {
            let thrown = match ply.cowries() {
                Some(cowries) => Event::Throw(cowries),
                None => Event::Supply(ply.throw()),
            };
            let events = [thrown, Event::Play(ply.played())];
            assert_eq!(events.map(|event| (ply.before(), event)), pair);
        }
    }
}

fn throw_of(event: Event) -> Option<Throw> {
    match event {
        Event::Throw(cowries) => Some(cowries.throw()),
        Event::Supply(throw) => Some(throw),
        _ => None,
    }
}
