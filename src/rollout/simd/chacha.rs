//! ChaCha8 with another seed in each lane. It gives the bytes of `dice::batch`.

use fearless_simd::prelude::*;

use super::vector::Vector;

/// The bytes of one ChaCha block, and so the decisions that are played between refills.
pub(super) const BLOCK: usize = 64;

/// The first four words of every ChaCha state: `expand 32-byte k` in ASCII.
const CONSTANTS: [u32; 4] = [0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574];

type Words<S> = <S as Simd>::u32s;

/// The seeds of a quarter of the lanes, and the number of each one's next block. That count lasts
/// for 2<sup>38</sup> throws, which no game reaches.
#[derive(Clone, Copy)]
struct Group<S: Simd> {
    seed: [Words<S>; 2],
    block: Words<S>,
}

/// A word is four bytes wide, so the lanes need four groups of words. Lane 9 is word 2 of group 1.
pub(super) struct Keys<S: Simd>([Group<S>; 4]);

impl<S: Simd> Keys<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let zero = Words::<S>::splat(simd, 0);
        Self([Group { seed: [zero; 2], block: zero }; 4])
    }

    /// Puts a lane at the beginning of the streams of `seed`.
    #[inline(always)]
    pub(super) fn restart(&mut self, lane: usize, seed: u64) {
        let (group, word) = (&mut self.0[lane % 4], lane / 4);
        group.seed[0][word] = seed as u32;
        group.seed[1][word] = (seed >> 32) as u32;
        group.block[word] = 0;
    }

    #[inline(always)]
    pub(super) fn next_block(&mut self) {
        for group in &mut self.0 {
            group.block += 1;
        }
    }

    /// Writes the current block of `stream`, so that `bytes[n]` holds byte `n` of each lane.
    #[inline(always)]
    pub(super) fn fill(&self, stream: u8, bytes: &mut [Vector<S>; BLOCK]) {
        for (nth, group) in self.0.iter().enumerate() {
            // Here and in `block`, taking an array by value would be far slower below
            // `opt-level=3`.
            for (index, word) in group.block(stream).iter().enumerate() {
                bytes[4 * index + nth] = word.bitcast();
            }
        }
        // Each four vectors now hold the same word of the four groups. Transposing each 4 by 4
        // square of bytes gives a vector for each byte of that word.
        for four in bytes.chunks_exact_mut(4) {
            let [a, b, c, d]: [Words<S>; 4] = each!(i => four[i].bitcast());
            let ((a, b), (c, d)) = (exchange::<S>(a, b, 8), exchange::<S>(c, d, 8));
            let ((a, c), (b, d)) = (exchange::<S>(a, c, 16), exchange::<S>(b, d, 16));
            four.copy_from_slice(&each!(i => [a, b, c, d][i].bitcast()));
        }
    }
}

/// Exchanges each odd run of `bits` bits in `first` with the run before it in `second`. With 8, the
/// bytes `abcd` and `ABCD`, lowest first, become `aAcC` and `bBdD`.
#[inline(always)]
fn exchange<S: Simd>(first: Words<S>, second: Words<S>, bits: u32) -> (Words<S>, Words<S>) {
    let even_runs = u32::MAX / ((1 << bits) + 1); // 0x00ff_00ff for 8
    let difference = ((first >> bits) ^ second) & even_runs;
    (first ^ (difference << bits), second ^ difference)
}

impl<S: Simd> Group<S> {
    #[inline(always)]
    fn block(&self, stream: u8) -> [Words<S>; 16] {
        let zero = Words::<S>::splat(self.block.token(), 0);
        let mut input = [zero; 16];
        input[..4].copy_from_slice(&each!(i => zero + CONSTANTS[i]));
        input[4..6].copy_from_slice(&self.seed);
        input[12] = self.block;
        input[14] = zero + u32::from(stream);

        let mut state = input;
        // Without a loop, the compiler works out ahead of time all that depends only on constants.
        double_round::<S>(&mut state);
        double_round::<S>(&mut state);
        double_round::<S>(&mut state);
        double_round::<S>(&mut state);
        for (word, input) in state.iter_mut().zip(&input) {
            *word += *input;
        }
        state
    }
}

/// A round on the columns of the 4 by 4 state, and one on its diagonals.
#[inline(always)]
fn double_round<S: Simd>(state: &mut [Words<S>; 16]) {
    each!(i => quarter_round::<S>(state, [i, 4 + i, 8 + i, 12 + i]));
    each!(i => quarter_round::<S>(state, [i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4]));
}

#[inline(always)]
fn quarter_round<S: Simd>(state: &mut [Words<S>; 16], [a, b, c, d]: [usize; 4]) {
    mix::<S>(state, [a, b, d], 16);
    mix::<S>(state, [c, d, b], 12);
    mix::<S>(state, [a, b, d], 8);
    mix::<S>(state, [c, d, b], 7);
}

/// ChaCha's add, exclusive or, and rotation.
#[inline(always)]
fn mix<S: Simd>(state: &mut [Words<S>; 16], [sum, addend, mixed]: [usize; 3], rotation: u32) {
    state[sum] += state[addend];
    let bits = state[mixed] ^ state[sum];
    state[mixed] = (bits << rotation) | (bits >> (32 - rotation));
}
