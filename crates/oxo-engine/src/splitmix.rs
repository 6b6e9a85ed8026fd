//! Random-looking numbers that are the same everywhere. Puzzles' stored ids are made of them, so they may never change.

const STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// What SplitMix64 gives from this state.
#[inline]
pub(crate) const fn mixed(state: u64) -> u64 {
    let bits = state.wrapping_add(STEP);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Its output of this `number`, from a state of zero.
pub(crate) const fn nth(number: u64) -> u64 {
    mixed(number.wrapping_mul(STEP))
}

#[test]
fn the_sequence_is_splitmix64() {
    assert_eq!([nth(0), nth(1)], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
}
