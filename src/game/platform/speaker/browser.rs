//! Web Audio, on the page's thread. `desktop.rs` says what each item does.

use super::{
    LINGER, Play,
    device::{Output, open},
};
use crate::{clock::Instant, page};
use bevy::prelude::{App, Last, debug};
use std::cell::RefCell;

thread_local! {
    /// With the time that it was last used.
    static OUTPUT: RefCell<Option<(Output<cpal::Stream>, Instant)>> = RefCell::default();
}

pub(super) fn start(app: &mut App) -> fn(Play) {
    app.add_systems(Last, || {
        OUTPUT.with_borrow_mut(|output| _ = output.take_if(|(_, used)| used.elapsed() > LINGER));
    });
    play
}

fn play(request: Play) {
    let reopen =
        || page::may_play_sound().then(open)?.inspect(|_| debug!(found = true, "audio device"));
    let output = OUTPUT.take().map(|(output, _)| output).or_else(reopen);
    OUTPUT.set(output.filter(|output| output.play(request)).map(|output| (output, Instant::now())));
}
