//! Web Audio, on the page's thread. `desktop.rs` says what each item does.

use super::{
    LINGER, Play,
    device::{Output, open},
};
use crate::{clock::Instant, page};
use bevy::prelude::{App, Last, debug};
use std::cell::RefCell;

thread_local! {
    /// The open device, with the time that it was last used.
    static OUTPUT: RefCell<Option<(Output<cpal::Stream>, Instant)>> = RefCell::default();
}

pub(super) fn start(app: &mut App) -> fn(Play) {
    app.add_systems(Last, || {
        OUTPUT.with_borrow_mut(|output| _ = output.take_if(|(_, used)| used.elapsed() > LINGER));
    });
    play
}

fn play(request: Play) {
    let kept = OUTPUT.take().map(|(output, _)| output);
    let Some(output) = kept.or_else(open_if_allowed) else { return };
    // A device that no longer plays is dropped, so that the next sound opens another.
    if output.play(request) {
        OUTPUT.set(Some((output, Instant::now())));
    }
}

/// Opens the device, if the page may play sound yet.
fn open_if_allowed() -> Option<Output<cpal::Stream>> {
    if !page::may_play_sound() {
        return None;
    }
    let output = open()?;
    debug!(found = true, "audio device");
    Some(output)
}
