//! The files of a run's ghosts.

use std::sync::Arc;

use godot::prelude::*;
use wavestone_core::run::{Replay, Run};
use wavestone_core::save::SavedGhosts;

use crate::run::WaveRun;
use crate::storage::{Problem, Slots};

/// Ghosts from other rules are kept in case those come back, but only so many.
const MAX_UNPLAYABLE: usize = 4;

pub struct Ghosts {
    slots: Slots,
    written: Vec<Arc<Replay>>,
    pub unplayable: Vec<String>,
}

impl Ghosts {
    /// Hands the saved ghosts to `run`.
    pub fn open(stem: &str, run: &mut Gd<WaveRun>) -> (Self, Option<Problem>) {
        let (slots, saved, problem) = Slots::open::<SavedGhosts>(&format!("{stem}.ghosts"));
        let replays = saved.unwrap_or_default().replays.into_iter();
        let unplayable = replays.filter(|text| !run.bind_mut().load_ghost(text)).take(MAX_UNPLAYABLE).collect();
        (Self { slots, written: run.bind().driver.seat.read(Run::kept_ghosts), unplayable }, problem)
    }

    pub fn save(&mut self, run: &Gd<WaveRun>) -> Result<(), Problem> {
        let kept = run.bind().driver.seat.read(Run::kept_ghosts);
        if !kept.iter().map(Arc::as_ptr).eq(self.written.iter().map(Arc::as_ptr)) {
            let replays = kept.iter().map(|replay| replay.text()).chain(self.unplayable.clone()).collect();
            self.slots.write(&SavedGhosts { replays })?;
            self.written = kept;
        }
        Ok(())
    }
}
