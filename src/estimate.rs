//! The mean of some trials, with its margin of error.

/// What a sample says about the mean of all that it was drawn from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) mean: f64,
    /// Half the width of the mean's 95% confidence interval. It needs at least two values.
    pub(crate) margin: Option<f64>,
}

impl Estimate {
    /// Returns `None` if there are no values.
    pub(crate) fn of(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let values = Vec::from_iter(values);
        let degrees_of_freedom = values.len().checked_sub(1)?;
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let margin = (degrees_of_freedom > 0).then(|| {
            let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
            let variance = squares / degrees_of_freedom as f64;
            let standard_error = (variance / count).sqrt();
            students_t(degrees_of_freedom) * standard_error
        });
        Some(Self { mean, margin })
    }
}

/// Returns the two-sided 95% point of Student's t, to within 0.2%.
fn students_t(degrees_of_freedom: usize) -> f64 {
    // The series below is too far off for so few degrees of freedom.
    const FIRST_POINTS: [f64; 4] = [12.706, 4.303, 3.182, 2.776];
    if let Some(&point) = FIRST_POINTS.get(degrees_of_freedom - 1) {
        return point;
    }
    // This is the normal distribution's point, corrected by a series in 1 / degrees of freedom.
    let x = 1.0 / degrees_of_freedom as f64;
    1.96 + x * (2.372 + x * (2.823 + x * 2.556))
}
