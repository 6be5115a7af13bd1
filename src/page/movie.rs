//! What a recording asks of the browser's own encoders. `web/src/movie.js` is the other side.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// Whether the browser can encode a video of this size, with sound, for a file with this ending.
    /// It gives false until it has found out, and then asks for a frame.
    #[wasm_bindgen(js_name = canMakeMovie)]
    pub(crate) fn can_make_movie(ending: &str, width: u32, height: u32) -> bool;
    #[wasm_bindgen(js_name = startMovie)]
    pub(crate) fn start_movie(
        ending: &str,
        width: u32,
        height: u32,
        frame_rate: u32,
        sample_rate: u32,
        title: &str,
    );
    /// Adds a frame of RGBA pixels, or with `None` repeats the last one.
    #[wasm_bindgen(js_name = addPicture)]
    pub(crate) fn add_picture(pixels: Option<Vec<u8>>);
    /// Adds 16-bit stereo samples.
    #[wasm_bindgen(js_name = addSound)]
    pub(crate) fn add_sound(samples: Vec<u8>);
    /// Has the video downloaded as `name`, once it is whole.
    #[wasm_bindgen(js_name = finishMovie)]
    pub(crate) fn finish_movie(name: &str);
    /// Gives the video up, unless it has been finished.
    #[wasm_bindgen(js_name = closeMovie)]
    pub(crate) fn close_movie();
    /// Resolves once all that was asked for is done: with nothing, or with why it has failed.
    #[wasm_bindgen(js_name = waitForMovie)]
    pub(crate) fn wait_for_movie() -> Promise;
}
