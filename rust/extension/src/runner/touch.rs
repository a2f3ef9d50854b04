//! Touch: a finger on the screen holds the wave, and dragging it steers.

use godot::classes::node::{InternalMode, ProcessMode};
use godot::classes::notify::NodeNotification;
use godot::classes::{InputEvent, InputEventScreenDrag, InputEventScreenTouch};
use godot::prelude::*;

const CHILD: &str = "WavestoneTouch";
/// Pixels of drag that do nothing, and that steer fully.
const SLACK: f32 = 10.0;
const FULL_DRAG: f32 = 44.0;

#[derive(Clone, Copy)]
struct Finger {
    index: i32,
    centre: Vector2,
    at: Vector2,
}

/// A child of its own, since a script on the entity would replace the entity's input callbacks.
#[derive(GodotClass)]
#[class(init, internal, base = Node)]
pub struct WaveTouch {
    finger: Option<Finger>,
    base: Base<Node>,
}

impl WaveTouch {
    pub fn attach(host: &mut Node) {
        if !host.has_node(CHILD) {
            let mut touch = Self::new_alloc();
            touch.set_name(CHILD);
            // A finger lifted during a pause must be noticed.
            touch.set_process_mode(ProcessMode::ALWAYS);
            host.add_child_ex(&touch).internal(InternalMode::BACK).done();
        }
    }

    /// The steering, while a finger is down.
    pub fn read(host: &Node) -> Option<Vector2> {
        let finger = host.try_get_node_as::<Self>(CHILD)?.bind().finger?;
        let axis = |drag: f32| ((drag.abs() - SLACK) / (FULL_DRAG - SLACK)).clamp(0.0, 1.0).copysign(drag);
        Some(Vector2::new(axis(finger.at.x - finger.centre.x), axis(finger.at.y - finger.centre.y)))
    }
}

#[godot_api]
impl INode for WaveTouch {
    /// Only a touch that no button took holds the wave.
    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        if let Ok(touch) = event.try_cast::<InputEventScreenTouch>()
            && touch.is_pressed()
        {
            let at = touch.get_position();
            self.finger.get_or_insert(Finger { index: touch.get_index(), centre: at, at });
        }
    }

    fn input(&mut self, event: Gd<InputEvent>) {
        let Some(finger) = &mut self.finger else { return };
        if let Ok(drag) = event.clone().try_cast::<InputEventScreenDrag>()
            && drag.get_index() == finger.index
        {
            finger.at = drag.get_position();
            // The centre follows a long drag, so that turning back is always a short move.
            let reach = Vector2::splat(FULL_DRAG);
            finger.centre = finger.centre.coord_max(finger.at - reach).coord_min(finger.at + reach);
        } else if let Ok(touch) = event.try_cast::<InputEventScreenTouch>()
            && touch.get_index() == finger.index
            && !touch.is_pressed()
        {
            self.finger = None;
        }
    }

    fn on_notification(&mut self, what: NodeNotification) {
        if matches!(what, NodeNotification::WM_WINDOW_FOCUS_OUT | NodeNotification::EXIT_TREE) {
            self.finger = None;
        }
    }
}
