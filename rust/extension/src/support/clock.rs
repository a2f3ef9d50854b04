//! Real time: the frames' own lengths, whatever the pause and the time scale.

use std::cell::RefCell;

use godot::classes::{Engine, SceneTreeTimer};
use godot::prelude::*;

/// Longer than a frame, and too short to notice.
pub const MOMENT: f64 = 0.25;
/// About three years.
const WOUND_TO: f64 = 1e8;

thread_local! {
    /// Only a timer is told a frame's unscaled length.
    static TIMER: RefCell<Option<Gd<SceneTreeTimer>>> = const { RefCell::new(None) };
}

fn timer(seconds: f64) -> Option<Gd<SceneTreeTimer>> {
    let mut tree = Engine::singleton().get_main_loop()?.try_cast::<SceneTree>().ok()?;
    tree.create_timer_ex(seconds).process_always(true).ignore_time_scale(true).done()
}

/// Seconds since this was first asked.
pub fn now() -> f64 {
    TIMER.with_borrow_mut(|running| {
        *running = running.take().or_else(|| timer(WOUND_TO));
        running.as_ref().map_or(0.0, |timer| WOUND_TO - timer.get_time_left())
    })
}

/// Lets go of the timer before the engine shuts down.
pub fn close() {
    TIMER.take();
}

/// Calls `then` later, even if whatever asked has been freed by that time.
pub fn after(seconds: f64, then: fn()) {
    match timer(seconds) {
        Some(mut timer) => _ = timer.connect("timeout", &Callable::from_fn("after", move |_| then())),
        None => then(),
    }
}

/// Measures the real time from one frame to the next.
#[derive(Default)]
pub struct Stopwatch(Option<f64>);

impl Stopwatch {
    pub fn lap(&mut self) -> f64 {
        let now = now();
        (now - self.0.replace(now).unwrap_or(now)).max(0.0)
    }
}
