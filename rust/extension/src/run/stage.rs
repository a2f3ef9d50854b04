//! Where a run's course lies, for views that draw on it.

use godot::prelude::*;
use wavestone_core::DVec2;

use super::WaveRun;
use crate::runner::origin_at;
use crate::support::seat::SharedRun;
use crate::support::{ancestor, narrow};

pub struct Stage {
    pub run: SharedRun,
    /// The course's global transform.
    pub transform: Transform2D,
    /// The distance that lies at the course's x = 0.
    pub origin: f64,
}

impl Stage {
    /// That of the run above `node`, if it has a course.
    pub fn around(node: &Node) -> Option<Self> {
        let node = ancestor::<WaveRun>(node)?;
        let node = node.bind();
        let (run, course) = (node.driver.seat.run()?.clone(), node.members.course.as_ref()?);
        let origin = origin_at(run.borrow().runner.distance());
        Some(Self { run, transform: course.get_global_transform(), origin })
    }

    /// A place of the simulation in the course's space.
    pub fn local(&self, at: DVec2) -> Vector2 {
        narrow(at - DVec2::X * self.origin)
    }
}
