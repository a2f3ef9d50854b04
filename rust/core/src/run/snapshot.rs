//! Saving every part of a run at once.

use serde::{Deserialize, Serialize};

use super::{Progress, Run};
use crate::course::CourseState;
use crate::crystal::CrystalState;
use crate::director::DirectorState;
use crate::hints::BankState;
use crate::runner::RunnerState;
use crate::{Refusal, Snapshot};

/// All that playing changes in a [`Run`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RunState {
    director: DirectorState,
    course: CourseState,
    runner: RunnerState,
    crystal: CrystalState,
    hints: BankState,
    progress: Progress,
}

impl Snapshot for Run {
    const FORMAT: &'static str = "WaveRun";
    type State = RunState;

    fn state(&self) -> RunState {
        RunState {
            director: self.director.state(),
            course: self.course.state(),
            runner: self.runner.state(),
            crystal: self.crystal.state(),
            hints: self.hints.state(),
            progress: self.progress.clone(),
        }
    }

    fn vet(&self, state: &RunState) -> Result<(), Refusal> {
        self.director.vet(&state.director)?;
        self.course.vet(&state.course)?;
        self.runner.vet(&state.runner)
    }

    fn adopt(&mut self, state: RunState) {
        self.director.adopt(state.director);
        self.course.adopt(state.course);
        self.runner.adopt(state.runner);
        self.crystal.adopt(state.crystal);
        self.hints.adopt(state.hints);
        self.progress = state.progress;
        self.course.build(&mut self.runner.terrain);
    }
}
