//! What must hold for any sequence of calls on a game, legal or not.

use std::time::Duration;

use arbitrary::{Result, Unstructured};
use pachisi::{
    Dice, Ending, Game, GameError, Move, Phase, Player, Players, Position, Throw, TimeControl,
};

#[derive(Clone, Copy, Debug)]
enum Call {
    Throw,
    Supply(Throw),
    Play(Move),
    Elapse(Duration),
    Resign(Player),
    Undo,
}

impl Call {
    /// Most often the call that is due, so that games get somewhere.
    fn arbitrary(bytes: &mut Unstructured, game: &Game) -> Result<Self> {
        let moves = game.legal_moves();
        Ok(match bytes.int_in_range(0..=99)? {
            0..5 => Self::Throw,
            5..15 => Self::Supply(bytes.arbitrary()?),
            15..20 => Self::Play(bytes.arbitrary()?),
            20..30 => Self::Elapse(duration(bytes)? / 64),
            30 => Self::Elapse(duration(bytes)?),
            31 => Self::Resign(Players::Four.of(bytes.arbitrary()?)),
            32..45 => Self::Undo,
            _ if moves.is_empty() => Self::Throw,
            _ => Self::Play(*bytes.choose(&moves)?),
        })
    }

    fn on(self, game: &mut Game) -> std::result::Result<(), GameError> {
        match self {
            Self::Throw => game.throw().map(drop),
            Self::Supply(throw) => game.supply_throw(throw),
            Self::Play(mv) => game.play(mv).map(drop),
            Self::Elapse(time) => {
                assert_eq!(game.elapse(time), game.outcome());
                Ok(())
            }
            Self::Resign(player) => game.resign(player).map(drop),
            Self::Undo => game.undo(),
        }
    }

    /// Whether the call is in order, judged from the outside.
    fn is_allowed(self, game: &Game) -> bool {
        match (self, game.phase()) {
            (Self::Elapse(_), _) | (Self::Throw | Self::Supply(_), Phase::Throw { .. }) => true,
            (Self::Play(mv), _) => game.legal_moves().contains(&mv),
            (Self::Resign(player), _) => {
                game.outcome().is_none() && player.index() < game.players().count()
            }
            (Self::Undo, Phase::Over(end)) if end.ending() != Ending::AllHome => false,
            (Self::Undo, Phase::Move { .. }) => true,
            (Self::Undo, _) => game.history().len() > 0,
            (Self::Throw | Self::Supply(_), _) => false,
        }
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

/// What a game says about itself fits together.
pub fn is_consistent(game: &Game) {
    let mut position = *game.start();
    for ply in game.history() {
        assert_eq!((ply.before(), ply.color()), (position, position.turn()));
        assert_eq!(position.play(ply.throw(), ply.played()), Ok(ply.effect()));
        assert_eq!(ply.after(), position);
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

/// Makes the calls that the bytes choose. Beside the game run a client without dice, and a twin
/// without a clock that never undoes but goes back to a clone.
pub fn sequence(bytes: &[u8]) -> Result<()> {
    let bytes = &mut Unstructured::new(bytes);
    let players = *bytes.choose(&[Players::Two, Players::Four])?;
    let seed = bytes.arbitrary()?;
    let mut limits = TimeControl::NONE;
    for with in [TimeControl::with_per_move, TimeControl::with_per_game] {
        limits = match duration(bytes)? {
            limit if limit.is_zero() || bytes.ratio(1, 4)? => limits,
            limit => with(limits, limit),
        };
    }
    let setup = Game::builder(players, seed).position(bytes.arbitrary::<Position>()?);
    let mut game = setup.clone().time_control(limits).build().unwrap();
    let mut client = game.without_dice();
    let mut twins = vec![(setup.build().unwrap(), Dice::new(seed))];

    while !bytes.is_empty() {
        let call = Call::arbitrary(bytes, &game)?;
        let before = game.clone();
        let result = call.on(&mut game);
        assert_eq!(
            result.is_ok(),
            call.is_allowed(&before),
            "{call:?} on {before:?}"
        );
        if result.is_err() {
            assert_eq!(game, before);
            continue;
        }

        match (call, game.phase()) {
            (Call::Throw, Phase::Move { throw, .. }) => client.supply_throw(throw).unwrap(),
            _ => call.on(&mut client).unwrap(),
        }
        assert_eq!(client, game.without_dice());

        match call {
            Call::Undo => drop(twins.pop()),
            Call::Elapse(time) => {
                let mut in_two = before;
                in_two.elapse(time / 3);
                in_two.elapse(time - time / 3);
                assert_eq!(in_two, game);
            }
            Call::Resign(_) => {}
            Call::Throw | Call::Supply(_) | Call::Play(_) => {
                let (mut twin, mut dice) = twins.last().unwrap().clone();
                call.on(&mut twin).unwrap();
                if let Call::Throw = call {
                    assert_eq!(game.cowries(), Some(dice.throw_cowries()));
                }
                twins.push((twin, dice));
            }
        }
        let (twin, _) = twins.last().unwrap();
        assert!(game.history().eq(twin.history()));
        assert_eq!(game.cowries(), twin.cowries());
        if limits == TimeControl::NONE && game.outcome() == twin.outcome() {
            assert_eq!(game, *twin);
        }

        is_consistent(&game);
        super::text::survives_serde(&game);
        super::text::survives_serde(&game.phase());
    }
    super::text::survives_serde(&client);
    Ok(())
}
