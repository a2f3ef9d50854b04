//! A stretch of course that an artist designs as a scene.

use std::sync::Arc;

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use wavestone_core::course::{CHUNK_LENGTHS, Chunk};
use wavestone_core::rules::Valid;
use wavestone_core::runner::WaveRules as Numbers;
use wavestone_core::solver::{Flaw, Proof};
use wavestone_core::{Name, Refusal, within};

use crate::runner::{Placeable, WaveRules};
use crate::skin::{WaveSkin, redress_pieces};
use crate::solver::{PROVER, report};
use crate::support::driver::warnings;
use crate::support::in_editor;
use crate::support::input::accepted;

const GROUND: Color = Color::from_rgb(0.11, 0.1, 0.22);
const OUTLINE: Color = Color::from_rgba(0.55, 0.65, 0.95, 0.6);

/// A piece, and the transform from it to its chunk.
pub type Found = (DynGd<Node, dyn Placeable>, Transform2D);

/// The solver's answer for a chunk as it stood.
pub struct Verdict {
    chunk: Chunk,
    pub rules: Valid<Numbers>,
    pub proved: Result<Arc<Proof>, Flaw>,
}

/// The root of a scene that a [WaveCourse] lays as one puzzle.
///
/// Place pieces and any art under it, from x = 0 to its length. y = 0 is half way between floor and ceiling. The editor shows its grade and its routes as you work, or why it cannot be passed.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct WaveChunk {
    /// Pixels from its start to its end. The course adds any room that it needs before or after.
    #[export(range = (20.0, 20000.0, 10.0, suffix = "px"))]
    #[var(set)]
    #[init(val = 1600.0)]
    pub length: f64,
    /// The rules for the editor's verdict and [method solve], if your runner has its own. A course always uses its runner's.
    #[export]
    preview_rules: Option<Gd<WaveRules>>,
    /// The skin to show it in while you edit it. In a game it wears the runner's.
    #[export]
    pub preview_skin: Option<Gd<WaveSkin>>,
    /// Kept up to date in the editor only.
    pub shown: Option<Result<Verdict, Refusal>>,
    shown_skin: Option<(InstanceId, u64)>,
    base: Base<Node2D>,
}

#[godot_api]
impl WaveChunk {
    /// Proves the chunk. If "passable" is false, "reason" and "place" say why and where. Otherwise the keys are grade, difficulty, one_solution, entry_energy, exit_energy, entry_heights, run_up, length, and the moves of a route that enters at the given height.
    #[func]
    fn solve(&self, #[opt(default = 0.0)] height: f64) -> VarDictionary {
        let checked = self.question().and_then(|(chunk, rules)| {
            within("height", height, -rules.course_height / 2.0..=rules.course_height / 2.0)?;
            Ok(Self::answer(chunk, rules))
        });
        let verdict = accepted::<Self, _>("solve", checked);
        verdict.map_or_default(|verdict| report(verdict.proved.as_deref(), &verdict.rules, height))
    }

    #[func]
    pub fn set_length(&mut self, length: f64) {
        if let Some(length) = accepted::<Self, _>("length", within("the value", length, CHUNK_LENGTHS)) {
            self.length = length;
        }
    }

    /// The chunk for the simulation.
    pub fn read(&self, name: Name) -> Result<Chunk, Refusal> {
        let pieces = self.pieces().into_iter().map(|(piece, transform)| piece.dyn_bind().shape().placed_by(transform));
        Chunk::new(name, self.length, pieces.collect::<Result<_, _>>()?)
    }

    /// Every piece under it, in the tree's order.
    pub fn pieces(&self) -> Vec<Found> {
        let mut found = Vec::new();
        collect(&self.base(), Transform2D::IDENTITY, &mut found);
        found
    }

    fn question(&self) -> Result<(Chunk, Valid<Numbers>), Refusal> {
        Ok((self.read(Name::new("a name", "chunk")?)?, WaveRules::numbers(self.preview_rules.as_ref())?))
    }

    fn answer(chunk: Chunk, rules: Valid<Numbers>) -> Verdict {
        Verdict { proved: PROVER.with_borrow_mut(|prover| prover.prove(&chunk, &rules)), chunk, rules }
    }

    /// Solves it again in the editor whenever it has changed.
    fn follow_edits(&mut self) {
        let skin = self.preview_skin.as_ref().map(|skin| (skin.instance_id(), skin.bind().edits));
        if std::mem::replace(&mut self.shown_skin, skin) != skin {
            redress_pieces(&self.base_mut());
        }
        let question = self.question();
        let is_answered = match (&self.shown, &question) {
            (Some(Ok(shown)), Ok((chunk, rules))) => shown.chunk == *chunk && shown.rules == *rules,
            (Some(Err(_)), Err(_)) => true,
            _ => false,
        };
        if !is_answered {
            self.shown = Some(question.map(|(chunk, rules)| Self::answer(chunk, rules)));
            self.base_mut().update_configuration_warnings();
            self.base_mut().queue_redraw();
        }
    }
}

/// Multiplies transforms itself, since a chunk is read before it is in the tree.
fn collect(parent: &Node, to_chunk: Transform2D, found: &mut Vec<Found>) {
    for child in parent.get_children().iter_shared() {
        let to_chunk = child.clone().try_cast::<Node2D>().map_or(to_chunk, |child| to_chunk * child.get_transform());
        found.extend(child.clone().try_dynify().ok().map(|piece| (piece, to_chunk)));
        collect(&child, to_chunk, found);
    }
}

impl Verdict {
    /// Where it lies in its node.
    pub fn bounds(&self) -> Rect2 {
        let size = Vector2::new(self.chunk.length() as f32, self.rules.course_height as f32);
        Rect2::new(Vector2::new(0.0, -size.y / 2.0), size)
    }
}

#[godot_api]
impl INode2D for WaveChunk {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::ENTER_TREE => self.base_mut().set_process_internal(in_editor()),
            CanvasItemNotification::INTERNAL_PROCESS => self.follow_edits(),
            CanvasItemNotification::DRAW => {
                if let Some(Ok(verdict)) = &self.shown {
                    let bounds = verdict.bounds();
                    self.base_mut().draw_rect(bounds, GROUND);
                    self.base_mut().draw_rect_ex(bounds, OUTLINE).filled(false).done();
                }
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        warnings(match &self.shown {
            Some(Ok(Verdict { proved: Err(flaw), .. })) => Err(Refusal::Conflict(flaw.to_string())),
            Some(Err(refusal)) => Err(refusal.clone()),
            _ => Ok(()),
        })
    }
}
