//! Spaces that are small enough to try in full.

use pachisi::{Color, HouseRule, Position, Rules, Step, Throw};

use crate::invariants::rules::{agrees_with_model, cell};
use crate::support::all_rules;

fn alone(step: Step) -> [Step; 4] {
    [step, Step::START, Step::START, Step::START]
}

#[test]
fn every_step_throw_and_color_against_every_single_other_piece() {
    let setup = Position::builder().rules(Rules::STANDARD.with(HouseRule::GraceFinishes));
    for mover in Color::ALL {
        for other in Color::ALL.into_iter().filter(|&other| other != mover) {
            for (from, at) in Step::ALL
                .into_iter()
                .flat_map(|from| Step::ALL.into_iter().map(move |at| (from, at)))
            {
                let setup = setup.turn(mover).pieces(mover, alone(from));
                let built = setup.pieces(other, alone(at)).build();
                let meet = cell(mover, from) == cell(other, at) && cell(other, at) != (9, 9);
                assert_eq!(built.is_err(), meet && other != mover.partner());
                if let Ok(position) = built {
                    Throw::ALL.iter().for_each(|&throw| agrees_with_model(&position, throw));
                }
            }
        }
    }
}

#[test]
fn every_step_and_throw_under_all_rules() {
    for rules in all_rules() {
        for from in Step::ALL {
            for entered in [true, from != Step::START] {
                let setup = Position::builder().rules(rules).entered(Color::Yellow, entered);
                match setup.pieces(Color::Yellow, alone(from)).build() {
                    Ok(position) => {
                        Throw::ALL.iter().for_each(|&throw| agrees_with_model(&position, throw));
                    }
                    Err(_) => assert!(from.get() == 83 && !rules.has(HouseRule::GraceFinishes)),
                }
            }
        }
    }
}
