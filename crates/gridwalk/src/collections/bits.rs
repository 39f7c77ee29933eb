//! Words as sets of small numbers.

#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// A bit for each of up to 64 items, set if it passes. Where that is hard to predict, this and [`set_bits`] are faster
/// than a branch for each.
#[inline]
pub(crate) fn gather<T>(items: &[T], mut passes: impl FnMut(&T) -> bool) -> u64 {
    items.iter().rfold(0, |bits, item| bits * 2 + u64::from(passes(item)))
}
