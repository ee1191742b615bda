//! Ctrl-C, and the signals that mean the same.

use std::sync::atomic::{AtomicBool, Ordering};

static CAN_STOP_EARLY: AtomicBool = AtomicBool::new(false);
static IS_ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);

/// From here on it calls `abandon`, which ends the program.
pub fn handle(abandon: fn() -> !) {
    // Only the first call succeeds, and the handler is the same for all.
    let _ = ctrlc::set_handler(move || {
        if !CAN_STOP_EARLY.load(Ordering::Relaxed) || IS_ASKED_TO_STOP.swap(true, Ordering::Relaxed) {
            abandon();
        }
    });
}

/// For work that has something to show when it is cut short. The first Ctrl-C only sets the flag.
pub fn as_flag(abandon: fn() -> !) -> &'static AtomicBool {
    handle(abandon);
    CAN_STOP_EARLY.store(true, Ordering::Relaxed);
    &IS_ASKED_TO_STOP
}
