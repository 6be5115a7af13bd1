//! Encodes on another thread, so that drawing and encoding overlap.

use super::Encoding;
use crate::{
    threads::{self, JoinHandle},
    video::{Encoder, Frame, VideoError, Written},
};
use std::sync::mpsc::{self, Receiver, SyncSender};

/// How many frames may wait for the encoder. Kept low, because a 4K frame takes 33 MB.
const QUEUE_LENGTH: usize = 3;

/// How a recording ended: with the files that it wrote, or with an error.
type RecordingResult = Result<Written, VideoError>;

/// The way to an encoder. Dropping it cancels the recording.
pub(in crate::video) struct Feed {
    /// The encoding thread, or `None` once it has stopped.
    worker: Option<Worker>,
}

/// The thread that encodes, and the queue that feeds it.
struct Worker {
    orders: SyncSender<Order>,
    thread: JoinHandle<RecordingResult>,
}

/// An order for the encoding thread.
enum Order {
    Encode(Frame),
    Finish,
}

impl Feed {
    pub(in crate::video) fn start(encoder: Box<dyn Encoder>) -> Result<Self, VideoError> {
        let (orders, queue) = mpsc::sync_channel(QUEUE_LENGTH);
        let thread =
            threads::spawn("encoder", move || work(encoder, &queue)).map_err(VideoError::Start)?;
        Ok(Self { worker: Some(Worker { orders, thread }) })
    }

    /// Adds one frame, waiting while the queue is full.
    pub(in crate::video) fn push(&mut self, frame: Frame) -> Result<(), VideoError> {
        let is_queued = self.send(Order::Encode(frame));
        if !is_queued {
            // The worker has ended early, and its result says why.
            self.stop()?;
        }
        Ok(())
    }

    pub(in crate::video) fn finish(mut self) -> RecordingResult {
        self.send(Order::Finish);
        self.stop()
    }

    /// Queues an order. Returns false if the worker has stopped.
    fn send(&self, order: Order) -> bool {
        self.worker.as_ref().is_some_and(|worker| worker.orders.send(order).is_ok())
    }

    /// Closes the queue, waits for the worker and returns its result.
    fn stop(&mut self) -> RecordingResult {
        let Worker { orders, thread } = self.worker.take().ok_or(VideoError::Stopped)?;
        drop(orders);
        threads::join(thread).map_err(VideoError::Crashed)?
    }
}

impl Drop for Feed {
    /// Waits for the worker, or the process could end before the temporary files are removed.
    fn drop(&mut self) {
        let _given_up = self.stop();
    }
}

/// Waits for an encoder that works apart from its feed. Only a browser's does.
pub(crate) async fn wait_for_encoder() -> Result<(), VideoError> {
    Ok(())
}

/// The encoding thread's loop. A queue that closes before [`Order::Finish`] cancels the recording.
fn work(encoder: Box<dyn Encoder>, queue: &Receiver<Order>) -> RecordingResult {
    let mut encoding = Encoding::new(encoder);
    while let Order::Encode(frame) = queue.recv().map_err(|_| VideoError::Stopped)? {
        encoding.add(frame)?;
    }
    encoding.finish()
}
