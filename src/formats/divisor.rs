//! Finds the period of walls or edges that lie a whole number of places apart.

/// The greatest common divisor, or 0 if there are no numbers but zeros.
pub(super) fn common_divisor(numbers: impl Iterator<Item = usize>) -> usize {
    numbers.fold(0, |mut divisor, mut number| {
        while number > 0 {
            (divisor, number) = (number, divisor % number);
        }
        divisor
    })
}
