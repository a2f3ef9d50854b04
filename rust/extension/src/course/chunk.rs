//! A stretch of course that an artist designs as a scene.

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use wavestone_core::course::{CHUNK_LENGTHS, Chunk};
use wavestone_core::director::Zone;
use wavestone_core::runner::WaveRules;
use wavestone_core::{Name, Refusal, within};

use crate::runner::Placeable;
use crate::support::in_editor;
use crate::support::input::{accepted, constant};

/// A piece, and the transform from it to its chunk.
pub type Found = (DynGd<Node, dyn Placeable>, Transform2D);

/// The root of a scene that a [WaveCourse] lays as one stretch.
///
/// Place pieces and any art under it, from x = 0 to its length. y = 0 is half way between floor and ceiling.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct WaveChunk {
    /// Pixels from its start to the start of the next chunk.
    #[export(range = (200.0, 20000.0, 10.0, suffix = "px"))]
    #[var(set)]
    #[init(val = 1600.0)]
    length: f64,
    /// The director's zone in which it is laid.
    #[export(enum = (Cruise, Engagement, Spike))]
    #[var(set)]
    zone: i64,
    base: Base<Node2D>,
}

#[godot_api]
impl WaveChunk {
    #[func]
    fn set_length(&mut self, length: f64) {
        if let Some(length) = accepted::<Self, _>("length", within("the value", length, CHUNK_LENGTHS)) {
            self.length = length;
            self.base_mut().queue_redraw();
        }
    }

    #[func]
    fn set_zone(&mut self, zone: i64) {
        if accepted::<Self, _>("zone", constant("ZONE", zone, &Zone::ALL)).is_some() {
            self.zone = zone;
        }
    }

    /// The chunk for the simulation.
    pub fn read(&self, name: Name) -> Result<Chunk, Refusal> {
        let pieces = self.pieces().into_iter().map(|(piece, transform)| piece.dyn_bind().shape().placed_by(transform));
        Chunk::new(name, constant("ZONE", self.zone, &Zone::ALL)?, self.length, pieces.collect::<Result<_, _>>()?)
    }

    /// Every piece under it, in the tree's order.
    pub fn pieces(&self) -> Vec<Found> {
        let mut found = Vec::new();
        collect(&self.base(), Transform2D::IDENTITY, &mut found);
        found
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

#[godot_api]
impl INode2D for WaveChunk {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        if what == CanvasItemNotification::DRAW && in_editor() {
            let size = Vector2::new(self.length as f32, WaveRules::default().course_height as f32);
            let bounds = Rect2::new(Vector2::new(0.0, -size.y / 2.0), size);
            self.base_mut().draw_rect(bounds, Color::from_rgb(0.11, 0.1, 0.22));
            self.base_mut().draw_rect_ex(bounds, Color::from_rgba(0.55, 0.65, 0.95, 0.6)).filled(false).done();
        }
    }
}
