//! The iterators that count and skip by themselves give what `next` alone would give.

use std::fmt::Debug;

use pachisi::{Game, Players, Throw};

use crate::support::{play_one, position};

fn acts_as_a_vec<I>(mut iterator: I)
where
    I: DoubleEndedIterator<Item: Clone + PartialEq + Debug> + ExactSizeIterator + Clone,
{
    let push = |mut items: Vec<I::Item>, item| {
        items.push(item);
        items
    };
    loop {
        let mut copy = iterator.clone();
        let vec = Vec::from_iter(std::iter::from_fn(|| copy.next())).into_iter();
        assert_eq!(iterator.clone().count(), vec.len());
        assert_eq!(iterator.clone().last(), vec.clone().next_back());
        assert_eq!(iterator.clone().fold(Vec::new(), push), vec.as_slice());
        assert_eq!(iterator.clone().rfold(Vec::new(), push), Vec::from_iter(vec.clone().rev()));
        for n in (0..12).chain([usize::MAX]) {
            let mut ours = iterator.clone();
            let mut theirs = vec.clone();
            assert_eq!(ours.nth(n), theirs.nth(n));
            assert!(ours.eq(theirs));

            let mut ours = iterator.clone();
            let mut theirs = vec.clone();
            assert_eq!(ours.nth_back(n), theirs.nth_back(n));
            assert!(ours.eq(theirs));
        }
        // Again with what is left after a step from each end.
        iterator.next_back();
        iterator.next();
        if vec.len() == 0 {
            break;
        }
    }
}

#[test]
fn a_history_acts_as_a_vec() {
    let mut game = Game::new(Players::Two, 42);
    (0..9).for_each(|_| play_one(&mut game));
    acts_as_a_vec(game.history());
}

#[test]
fn a_list_of_moves_acts_as_a_vec() {
    for text in ["73,74,75,76/// y -", "5,75/// y -"] {
        acts_as_a_vec(position(text).legal_moves(Throw::Six).into_iter());
    }
}
