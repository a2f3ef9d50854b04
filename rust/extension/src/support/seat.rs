//! Where a node's part of the core lives: in the node, or in the run that it has joined.

use std::cell::RefCell;
use std::rc::Rc;

use wavestone_core::run::{PartKind, Run};

/// Never borrowed across a call into Godot.
pub type SharedRun = Rc<RefCell<Run>>;

/// A part of the core that a [`Run`] also has.
pub trait Part: Clone {
    /// Which it is, if changing it is something that a replay must know of.
    const KIND: Option<PartKind> = None;

    fn in_run(run: &mut Run) -> &mut Self;
}

pub enum Seat<P> {
    Alone(P),
    Joined(SharedRun),
}

impl<P: Part> Seat<P> {
    #[inline]
    pub fn with<R>(&mut self, act: impl FnOnce(&mut P) -> R) -> R {
        match self {
            Self::Alone(part) => act(part),
            Self::Joined(run) => act(Self::changing(&mut run.borrow_mut())),
        }
    }

    #[inline]
    pub fn read<R>(&self, look: impl FnOnce(&P) -> R) -> R {
        match self {
            Self::Alone(part) => look(part),
            Self::Joined(run) => look(P::in_run(&mut run.borrow_mut())),
        }
    }

    pub fn run(&self) -> Option<&SharedRun> {
        match self {
            Self::Alone(_) => None,
            Self::Joined(run) => Some(run),
        }
    }

    /// Moves the part into `run`, with all that has happened to it so far.
    pub fn join(&mut self, run: SharedRun) {
        let part = self.read(P::clone);
        *Self::changing(&mut run.borrow_mut()) = part;
        *self = Self::Joined(run);
    }

    /// Takes the part back, and returns the run that it was in.
    pub fn leave(&mut self) -> Option<SharedRun> {
        let run = self.run()?.clone();
        *self = Self::Alone(self.read(P::clone));
        Some(run)
    }

    fn changing(run: &mut Run) -> &mut P {
        if let Some(kind) = P::KIND {
            run.before_changing(kind);
        }
        P::in_run(run)
    }
}
