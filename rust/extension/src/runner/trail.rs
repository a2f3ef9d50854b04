//! The path that the runner has just taken.

use std::collections::VecDeque;

use wavestone_core::DVec2;

/// Pixels between marks: close enough for a smooth wave.
const SPACING: f64 = 3.0;
/// Pixels over which a wave swells from a line, or dies down to one.
const SWELL_LENGTH: f64 = 14.0;

#[derive(Clone, Copy)]
pub struct Mark {
    pub at: DVec2,
    /// Along the path from its start.
    pub travelled: f64,
    pub amplitude: f64,
}

#[derive(Default)]
pub struct Trail {
    /// The newest first.
    marks: VecDeque<Mark>,
}

impl Trail {
    /// Lengthens the trail to `at`, and keeps `length` of it. A jump starts it afresh.
    pub fn extend(&mut self, at: DVec2, amplitude: f64, length: f64) {
        let joined =
            self.marks.front().copied().filter(|last| last.at.x <= at.x + SPACING && last.at.distance(at) < length);
        let Some(mut last) = joined else {
            self.marks = [Mark { at, travelled: 0.0, amplitude: 0.0 }].into();
            return;
        };
        while last.at.distance(at) >= SPACING {
            last = Mark {
                at: last.at.move_towards(at, SPACING),
                travelled: last.travelled + SPACING,
                amplitude: last.amplitude + (amplitude - last.amplitude) * SPACING / SWELL_LENGTH,
            };
            self.marks.push_front(last);
        }
        self.marks.truncate((length / SPACING) as usize + 1);
    }

    /// Each mark from the newest, with how far it lies behind `head` along the path.
    pub fn behind(&self, head: DVec2) -> impl Iterator<Item = (f64, &Mark)> {
        let travelled = self.marks.front().map_or(0.0, |last| last.travelled + last.at.distance(head));
        self.marks.iter().map(move |mark| (travelled - mark.travelled, mark))
    }
}
