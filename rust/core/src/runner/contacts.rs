//! The pieces that the runner has touched and not yet left behind, and the passes that follow.

use serde::{Deserialize, Serialize};

use super::{Blocker, Piece, PieceId, PieceKind, RunnerEvent};

/// A piece charges once for each way in which it is met.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Meeting {
    Wave,
    Particle,
    Crash,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Contact {
    id: PieceId,
    blocker: Option<Blocker>,
    right: f64,
    /// By [`Meeting`].
    met: [bool; 3],
    spoiled: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Contacts {
    open: Vec<Contact>,
    /// Where the runner last left a blocker behind.
    last_pass_x: Option<f64>,
}

impl Contacts {
    /// Notes a touch, and tells whether it is the first of its sort on this piece.
    pub fn meet(&mut self, piece: &Piece, meeting: Meeting, radius: f64) -> bool {
        let right = piece.span(radius).1;
        let index = self.open.iter().position(|contact| contact.id == piece.id).unwrap_or_else(|| {
            self.open.push(Contact { id: piece.id, blocker: piece.blocker(), right, met: [false; 3], spoiled: false });
            self.open.len() - 1
        });
        let contact = &mut self.open[index];
        contact.right = right;
        let eaten = piece.kind == PieceKind::Plant && contact.met.contains(&true);
        !std::mem::replace(&mut contact.met[meeting as usize], true) && !eaten
    }

    /// A mistake is told at once, while the player can see what caused it.
    pub fn spoil(&mut self, id: PieceId, events: &mut Vec<RunnerEvent>) {
        if let Some(contact) = self.open.iter_mut().find(|contact| contact.id == id)
            && let Some(kind) = contact.blocker
            && !std::mem::replace(&mut contact.spoiled, true)
        {
            events.push(RunnerEvent::Passed { kind, clean: false });
        }
    }

    /// Tells the clean passes made in going from `from` to `to`.
    pub fn leave_behind(&mut self, from: f64, to: f64, near: &[Piece], radius: f64, events: &mut Vec<RunnerEvent>) {
        for contact in self.open.extract_if(.., |contact| contact.right < to) {
            if let Some(kind) = contact.blocker {
                self.last_pass_x = Some(to);
                if !contact.spoiled {
                    events.push(RunnerEvent::Passed { kind, clean: true });
                }
            }
        }
        // Blockers above each other are one obstacle: steering around counts only if none was passed otherwise.
        for piece in near {
            let Some(kind) = piece.blocker() else { continue };
            let (left, right) = piece.span(radius);
            if (from..to).contains(&right)
                && self.last_pass_x.is_none_or(|x| x < left)
                && self.open.iter().all(|contact| contact.blocker.is_none())
            {
                self.last_pass_x = Some(to);
                events.push(RunnerEvent::Passed { kind, clean: true });
            }
        }
    }
}
