//! What must hold for every position.

use std::hash::{BuildHasher, RandomState};

use pachisi::{Color, HouseRule, Move, Position, Step, Team, Throw};

use super::model::{self, Model, PATHS};

/// Where the model draws a color's step.
pub fn cell(color: Color, step: Step) -> model::Cell {
    PATHS[color.index()][usize::from(step.get())]
}

pub fn model_of(position: &Position) -> Model {
    let has = |rule| position.rules().has(rule);
    Model {
        pieces: Color::ALL.map(|color| position.pieces(color).map(Step::get).to_vec()),
        entered: Color::ALL.map(|color| position.has_entered(color)),
        turn: position.turn().index(),
        rules: model::Rules {
            enter_on_first_square: has(HouseRule::EnterOnFirstSquare),
            free_reentry: has(HouseRule::FreeReentry),
            grace_finishes: has(HouseRule::GraceFinishes),
            must_move: has(HouseRule::MustMove),
            no_laps: has(HouseRule::NoLaps),
            no_capture_bonus: has(HouseRule::NoCaptureBonus),
            pass_keeps_grace: has(HouseRule::PassKeepsGrace),
        },
    }
}

fn model_move(mv: Move) -> model::Move {
    match mv {
        Move::Advance { from, to } => Some((from.get(), to.get())),
        Move::Pass => None,
    }
}

fn played(position: Position, throw: Throw, mv: Move) -> Position {
    position.after(throw, mv).unwrap()
}

/// The moves that some rule could allow: the pass, and each piece onward, round the loop of 68,
/// onto the first step or home.
fn likely_moves(position: &Position, throw: Throw) -> impl Iterator<Item = Move> {
    let of_piece = move |from: Step| {
        let onward = from.get() + throw.steps();
        let landings = [onward, onward.wrapping_sub(68), 1, Step::HOME.get()].map(Step::new);
        landings.into_iter().flatten().map(move |to| Move::Advance { from, to })
    };
    let pieces = position.pieces(position.turn());
    pieces.into_iter().flat_map(of_piece).chain([Move::Pass])
}

/// Moves, their order, their effects and the next positions are the model's.
pub fn agrees_with_model(position: &Position, throw: Throw) {
    let model = model_of(position);
    assert_eq!(position.winner().map(Team::index), model.winner());
    let moves = position.legal_moves(throw);
    let listed: Vec<_> = moves.into_iter().map(model_move).collect();
    assert_eq!(listed, model.legal_moves(throw.steps()), "{position} with {throw}");
    for mv in likely_moves(position, throw) {
        let is_accepted = position.check(throw, mv).is_ok();
        let is_listed = moves.contains(&mv);
        assert_eq!(is_accepted, is_listed, "{position} with {throw}: {mv}");
    }
    for mv in moves {
        let mut next = *position;
        let mut unchecked = *position;
        let mut expected = model.clone();
        let effect = next.play(throw, mv).unwrap();
        assert_eq!((unchecked.play_unchecked(throw, mv), unchecked), (effect, next));
        let captured = expected.play(throw.steps(), model_move(mv));
        assert_eq!(model_of(&next), expected, "{position} with {throw}: {mv}");
        assert_eq!(Color::ALL.map(|color| effect.captured(color)), captured);
        assert_eq!(effect.total_captured(), captured.iter().sum::<u8>());
        assert_eq!(position.after_unchecked(throw, mv), next);
        assert_eq!(effect.is_capture(), captured != [0; 4]);
        let again = expected.winner().is_none() && expected.turn == model.turn;
        assert_eq!(effect.throws_again(), again);
    }
}

/// Of every conceivable move, the listed ones and no others are accepted.
pub fn accepts_only_listed_moves(position: &Position, throw: Throw) {
    let moves = position.legal_moves(throw);
    let mut asked = Vec::new();
    for from in Step::ALL {
        asked.extend(position.homeward_move(throw, from).inspect(|mv| assert!(!mv.is_lap())));
        asked.extend(position.lap_move(throw, from).inspect(|mv| assert!(mv.is_lap())));
    }
    asked.extend(position.check(throw, Move::Pass).map(|()| Move::Pass));
    assert_eq!(asked, *moves, "{position} with {throw}");

    let advances = Step::ALL
        .into_iter()
        .flat_map(|from| Step::ALL.into_iter().map(move |to| Move::Advance { from, to }));
    for mv in advances.chain([Move::Pass]) {
        let verdict = position.check(throw, mv);
        assert_eq!(verdict.is_ok(), moves.contains(&mv), "{position} with {throw}: {mv}");
        let mut next = *position;
        assert_eq!(next.play(throw, mv).map(drop), verdict);
        assert!(verdict.is_ok() || next == *position);
        assert_eq!(position.after(throw, mv), verdict.map(|()| next));
    }
}

/// What no move may break, stated without the model's rules.
pub fn keeps_the_invariants(position: &Position) {
    let cells = |position: &Position, team: Team| {
        let of_color = |color| position.pieces(color).map(|step| cell(color, step));
        team.colors().map(of_color).concat()
    };
    let mut can_move = false;
    for throw in Throw::ALL {
        let moves = position.legal_moves(throw);
        assert_eq!(moves.is_empty(), position.winner().is_some());
        for mv in moves {
            can_move |= mv != Move::Pass;
            let next = played(*position, throw, mv);
            // Building anew also works out afresh all that a move only updates.
            assert_eq!(next.to_builder().build(), Ok(next), "{position} with {throw}: {mv}");
            let [ours, theirs] = Team::ALL.map(|team| cells(&next, team));
            assert!(ours.iter().all(|cell| *cell == (9, 9) || !theirs.contains(cell)));
            for color in Color::ALL {
                let count = |position: &Position, step| {
                    position.pieces(color).into_iter().filter(|&other| other == step).count()
                };
                for step in position.pieces(color) {
                    let is_sheltered = color != position.turn() && step.is_safe();
                    if is_sheltered || step == Step::HOME {
                        assert!(count(&next, step) >= count(position, step));
                    }
                }
            }
        }
    }
    assert_eq!(can_move, position.winner().is_none(), "{position}");
}

/// The position with each color in the place of the next.
fn rotated_by_hand(position: &Position) -> Position {
    let mut builder = position.to_builder().turn(position.turn().next());
    for color in Color::ALL {
        builder = builder.pieces(color.next(), position.pieces(color));
        builder = builder.entered(color.next(), position.has_entered(color));
    }
    builder.build().unwrap()
}

/// No color is treated differently from another.
pub fn is_symmetric(position: &Position, throw: Throw) {
    let rotated = rotated_by_hand(position);
    assert_eq!(position.rotated_to(position.turn().next()), rotated);
    assert_eq!(rotated.rotated_to(position.turn()), *position);
    assert_eq!(rotated.legal_moves(throw), position.legal_moves(throw));
    for mv in position.legal_moves(throw) {
        assert_eq!(played(rotated, throw, mv), rotated_by_hand(&played(*position, throw, mv)));
    }
}

/// Text, bytes and serde give the same position back, and so does handing the turn round.
pub fn round_trips(position: &Position) {
    let parsed: Position = position.to_string().parse().unwrap();
    assert_eq!(parsed, *position);
    assert_eq!(Position::from_bytes(position.to_bytes()), Ok(*position));
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(parsed), hasher.hash_one(position));
    super::text::survives_serde(position);
    for throw in Throw::ALL {
        super::text::survives_json(&position.legal_moves(throw));
    }
    for color in Color::ALL {
        let other = position.with_turn(color);
        assert_eq!(other, position.to_builder().turn(color).build().ok());
        if let Some(other) = other {
            assert_eq!(other.with_turn(position.turn()), Some(*position));
            assert_eq!(other.cmp(position).is_eq(), other == *position);
        }
    }
}
