//! What a task asks of the Web Worker that it runs in. `web/src/worker-host.js` is the other side.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./worker-host.js")]
extern "C" {
    /// Returns the bytes of the task to run.
    pub(crate) fn request() -> Vec<u8>;
    #[wasm_bindgen(js_name = sendProgress)]
    pub(crate) fn send_progress(fraction: f32);
    #[wasm_bindgen(js_name = sendReport)]
    pub(crate) fn send_report(bytes: Vec<u8>);
    /// Resolves once fewer than `most` reports are still to be taken, with whether the task is
    /// still wanted.
    #[wasm_bindgen(js_name = waitForRoom)]
    pub(crate) fn wait_for_room(most: usize) -> Promise;
    #[wasm_bindgen(js_name = sendResult)]
    pub(crate) fn send_result(bytes: Vec<u8>);
    #[wasm_bindgen(js_name = reportCrash)]
    pub(crate) fn report_crash(text: &str);
    /// Returns one of the site's files. If this worker lacks it, the task should fail at once. The
    /// page then downloads the file and runs the task again, or else passes the failure on.
    pub(crate) fn asset(name: &str) -> Option<Vec<u8>>;
}
