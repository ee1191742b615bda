//! The numbers that an operator would write.

/// Each times any power of ten is round.
const LEADS: [f64; 11] = [1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0];

/// The round numbers from `least` to `most`, in order.
pub fn between(least: f64, most: f64) -> impl Iterator<Item = f64> {
    // One division of whole numbers gives the float that prints as `0.15`, where a product might not.
    let all = (0..10).flat_map(|power| LEADS.map(|lead| lead * 10f64.powi(power) / 100.0));
    all.filter(move |value| (least..=most).contains(value))
}

/// Without the digits that only come from adding floats, or from reading Hadoop's `f32`.
pub fn tidy(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

#[cfg(test)]
mod tests {
    #[test]
    fn round_numbers_print_briefly() {
        let texts: Vec<_> = super::between(0.09, 2.0).map(|value| value.to_string()).collect();
        assert_eq!(texts.join(" "), "0.09 0.1 0.15 0.2 0.25 0.3 0.4 0.5 0.6 0.7 0.8 0.9 1 1.5 2");
    }
}
