//! Whether two decimal numbers are close. It is decided exactly: in floating point, 0.100001 is
//! more than 1e-6 from 0.1, and two integers of 17 digits may be equal.

use std::collections::BTreeMap;

/// A longer word is no number, since exact sums on it would take seconds.
const MOST_CHARACTERS: usize = 4096;

#[derive(Clone)]
pub struct Tolerance {
    exact: Decimal,
    rounded: f64,
}

impl Tolerance {
    /// `None` if it is negative or no number.
    pub(crate) fn parse(word: &str) -> Option<Tolerance> {
        let exact = Decimal::parse(word)?;
        let rounded = word.parse().ok()?;
        (exact.sign() >= 0).then_some(Tolerance { exact, rounded })
    }

    /// Whether both are numbers that differ by at most this, absolutely or relative to `expected`.
    pub(crate) fn allows(&self, expected: &[u8], actual: &[u8]) -> bool {
        if expected.len().max(actual.len()) > MOST_CHARACTERS {
            return false;
        }
        match (std::str::from_utf8(expected), std::str::from_utf8(actual)) {
            (Ok(expected), Ok(actual)) => {
                self.clearly_allows(expected, actual) || self.exactly_allows(expected, actual)
            }
            _ => false,
        }
    }

    /// The quick answer for most numbers, with a margin that is far above any error of rounding.
    fn clearly_allows(&self, expected: &str, actual: &str) -> bool {
        let (Ok(expected), Ok(actual)) = (expected.parse::<f64>(), actual.parse::<f64>()) else {
            return false;
        };
        let scale = expected.abs().max(1.0);
        let margin = 1e-14 * (scale + actual.abs());
        // An infinity or NaN makes the left side no less than anything.
        ((expected - actual).abs() + margin) / scale < self.rounded * (1.0 - 1e-14)
    }

    fn exactly_allows(&self, expected: &str, actual: &str) -> bool {
        let (Some(expected), Some(actual)) = (Decimal::parse(expected), Decimal::parse(actual))
        else {
            return false;
        };
        let distance = expected.minus(&actual).abs();
        distance.is_at_most(&self.exact) || distance.is_at_most(&self.exact.times(&expected.abs()))
    }
}

/// How many there are of each power of ten. Nothing is carried, so a count may be any integer, and
/// a huge exponent takes no room.
#[derive(Clone, Default)]
struct Decimal(BTreeMap<i128, i128>);

impl Decimal {
    fn parse(word: &str) -> Option<Decimal> {
        let (number, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
        let sign = if number.starts_with('-') { -1 } else { 1 };
        let number = number.strip_prefix(['+', '-']).unwrap_or(number);
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let mut power = i128::from(exponent.parse::<i64>().ok()?) + whole.len() as i128;
        let mut counts = BTreeMap::new();
        for digit in whole.chars().chain(fraction.chars()) {
            power -= 1;
            counts.insert(power, sign * i128::from(digit.to_digit(10)?));
        }
        (!counts.is_empty()).then_some(Decimal(counts))
    }

    fn minus(&self, other: &Decimal) -> Decimal {
        let mut difference = self.clone();
        for (&power, count) in &other.0 {
            *difference.0.entry(power).or_default() -= count;
        }
        difference
    }

    fn abs(self) -> Decimal {
        if self.sign() < 0 {
            Decimal::default().minus(&self)
        } else {
            self
        }
    }

    fn is_at_most(&self, bound: &Decimal) -> bool {
        bound.minus(self).sign() >= 0
    }

    fn times(&self, other: &Decimal) -> Decimal {
        let mut product = Decimal::default();
        for (own_power, own_count) in &self.0 {
            for (power, count) in &other.0 {
                *product.0.entry(own_power + power).or_default() += own_count * count;
            }
        }
        product
    }

    /// -1, 0 or 1. A sum that has saturated is too large for the lower powers to turn it.
    fn sign(&self) -> i128 {
        let mut sum: i128 = 0;
        let mut previous = None;
        for (&power, &count) in self.0.iter().rev() {
            let gap = u32::try_from(previous.unwrap_or(power) - power).unwrap_or(u32::MAX);
            sum = sum.saturating_mul(10i128.saturating_pow(gap));
            sum = sum.saturating_add(count);
            previous = Some(power);
        }
        sum.signum()
    }
}

#[cfg(test)]
mod tests {
    use super::Tolerance;

    fn allows(tolerance: &str, expected: &str, actual: &str) -> bool {
        let tolerance = Tolerance::parse(tolerance).unwrap();
        tolerance.allows(expected.as_ref(), actual.as_ref())
    }

    #[test]
    fn the_bound_itself_is_allowed_and_no_more() {
        for [tolerance, expected, allowed, refused] in [
            ["1e-6", "0.1", "0.100001", "0.1000010000000000000001"],
            ["1e-6", "0.1", "0.099999", "0.0999989999999999999999"],
            ["1e-6", "-2e6", "-2000002", "-2000002.0000000001"],
            ["0.5", "10", "5", "4.9"],
            ["0.5", "5", "7.5", "10"],
            [
                "0",
                "9007199254740993",
                "+9007199254740993.0",
                "9007199254740992",
            ],
            ["0", "0", "-.0E5", "1e-400"],
            ["1e-6", "1e999", "1.000001e999", "2e999"],
            ["1e-6", "0.000001", "1e-999999999999", "-1e-999999999999"],
            ["1e999", "1", "1e999", "1e1000"],
        ] {
            assert!(allows(tolerance, expected, allowed), "{allowed}");
            assert!(!allows(tolerance, expected, refused), "{refused}");
        }
    }

    #[test]
    fn it_agrees_with_integers() {
        for expected in -150i32..=150 {
            for actual in expected - 20..=expected + 20 {
                let is_close = 10 * (expected - actual).abs() <= expected.abs().max(100);
                let words = [expected, actual].map(|hundredths| format!("{hundredths}e-2"));
                assert_eq!(allows("0.1", &words[0], &words[1]), is_close, "{words:?}");
            }
        }
    }

    #[test]
    fn a_word_of_over_4096_characters_is_no_number() {
        let one = |length: usize| format!("1.{}", "0".repeat(length - 2));
        assert!(allows("0.1", "1", &one(4096)) && allows("0.1", &one(4096), "1"));
        assert!(!allows("0.1", "1", &one(4097)) && !allows("0.1", &one(4097), "1"));
    }

    #[test]
    fn only_finite_decimals_are_numbers() {
        for word in [
            "", ".", "-", "e1", "1e", "1,0", "0x1", "1_0", "--1", "1.0.", "inf", "NaN",
        ] {
            assert!(
                !allows("1e999", "1", word) && !allows("1e999", word, "1"),
                "{word}"
            );
            assert!(Tolerance::parse(word).is_none(), "{word}");
        }
        assert!(Tolerance::parse("-1e-400").is_none());
    }
}
