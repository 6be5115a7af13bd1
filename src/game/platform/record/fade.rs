//! The fade from one step's last frame into the next step.

use crate::video::Pixels;

/// How long the fade lasts.
const SECONDS: f64 = 0.3;

/// The picture so many seconds into the later step, or `None` once the fade is over.
pub(super) fn between(earlier: &Pixels, later: &Pixels, seconds: f64) -> Option<Pixels> {
    // The earlier picture's share is in 256ths, so that pixels can be mixed in whole numbers.
    let share = (256.0 * (1.0 - seconds / SECONDS).clamp(0.0, 1.0)) as u16;
    if share == 0 {
        return None;
    }
    let mix = |(&earlier, &later): (&u8, &u8)| {
        ((u16::from(earlier) * share + u16::from(later) * (256 - share)) >> 8) as u8
    };
    Some(Pixels::new(earlier.iter().zip(later.iter()).map(mix).collect()))
}
