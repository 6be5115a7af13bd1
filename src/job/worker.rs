//! The inside of a Web Worker. It is a second instance of the game's own module, in which Bevy is
//! never started. `web/src/worker.js` is the other side.

use crate::{
    job::ReportingTask,
    message::Message,
    page::worker as host,
    progress::ProgressToken,
    sending::{self, Sendable},
};
use js_sys::futures::spawn_local;
use std::marker::PhantomData;
use wasm_bindgen::prelude::*;

/// A running task's way to send reports to the page.
pub(crate) struct Reporter<R> {
    token: ProgressToken,
    report: PhantomData<fn(R)>,
}

impl<R: Sendable> Reporter<R> {
    pub(crate) fn send(&self, report: R) {
        match sending::to_bytes(&report) {
            Ok(bytes) => host::send_report(bytes),
            Err(problem) => host::report_crash(&problem.to_string()),
        }
    }

    pub(crate) async fn wait_for_room(&self, most: usize) {
        let is_wanted = host::wait_for_room(most).await.is_ok_and(|answer| answer.is_truthy());
        if !is_wanted {
            self.token.cancel();
        }
    }
}

/// Returns the place, in the module's table of functions, of the one that runs a `T`. Every instance
/// has the same table, so no list of the kinds of task is needed.
pub(super) fn entry<T: ReportingTask>() -> usize {
    serve::<T> as extern "C" fn() as usize
}

/// Readies a new worker, and returns the table that an [`entry`] points into.
#[wasm_bindgen(js_name = startWorker)]
pub fn start_worker() -> JsValue {
    std::panic::set_hook(Box::new(|panic| host::report_crash(&panic.to_string())));
    wasm_bindgen::function_table()
}

extern "C" fn serve<T: ReportingTask>() {
    spawn_local(async {
        match sending::to_bytes(&run::<T>().await) {
            Ok(bytes) => host::send_result(bytes),
            Err(problem) => host::report_crash(&problem.to_string()),
        }
    });
}

async fn run<T: ReportingTask>() -> Result<T::Output, Message> {
    let task: T = sending::from_bytes(&host::request())?;
    let token = ProgressToken::default().child(host::send_progress);
    let reporter = Reporter { token, report: PhantomData };
    Ok(task.run(&reporter.token, &reporter).await)
}
