use godot::classes::Texture2D;
use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use wavestone_core::run::{Meaning, Sign};
use wavestone_core::runner::Control;

use super::draw_route;
use crate::run::{Stage, WaveRun};
use crate::support::{in_editor, needs};

/// A warning's width, as a multiple of a glyph's.
const WARNING_SCALE: f32 = 2.2;

/// Draws hints on the course of the [WaveRun] above it: the ghost line, bought moves, a glyph of the right form before a blocker, and a warning on a wall that is too thick for the wave.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct WaveGuide {
    /// The colour of lines and marks.
    #[export]
    #[init(val = Color::from_rgba(0.8, 0.95, 1.0, 0.85))]
    colour: Color,
    /// Drawn around them, so that they show on a pale wall too.
    #[export]
    #[init(val = Color::from_rgba(0.07, 0.06, 0.18, 0.75))]
    outline: Color,
    /// Their thickness in pixels.
    #[export(range = (0.5, 16.0, 0.1, suffix = "px"))]
    #[init(val = 3.0)]
    width: f32,
    /// Stands for the wave.
    #[export_group(name = "Glyphs")]
    #[export]
    wave_glyph: Option<Gd<Texture2D>>,
    /// Stands for a particle.
    #[export]
    particle_glyph: Option<Gd<Texture2D>>,
    /// Stands on a wall that would end a wave of the runner's energy. It keeps its own colours.
    #[export]
    warning_glyph: Option<Gd<Texture2D>>,
    /// A glyph's width in pixels.
    #[export(range = (1.0, 256.0, 0.5, suffix = "px"))]
    #[init(val = 26.0)]
    glyph_size: f32,
    /// Whether a wall with a warning lies straight ahead.
    #[var(get, no_set)]
    is_warning: PhantomVar<bool>,
    base: Base<Node2D>,
}

#[godot_api]
impl WaveGuide {
    #[func]
    fn get_is_warning(&self) -> bool {
        let warns = |sign: Sign| sign.meaning == Meaning::TooThick && sign.is_in_the_way && sign.strength == 1.0;
        Stage::around(&self.base()).is_some_and(|stage| stage.run.borrow().signs().any(warns))
    }
}

#[godot_api]
impl INode2D for WaveGuide {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        if in_editor() {
            return;
        }
        match what {
            CanvasItemNotification::ENTER_TREE => self.base_mut().set_process_internal(true),
            CanvasItemNotification::INTERNAL_PROCESS => {
                if let Some(stage) = Stage::around(&self.base()) {
                    self.base_mut().set_global_transform(stage.transform);
                }
                self.base_mut().queue_redraw();
            }
            CanvasItemNotification::DRAW => self.draw_hints(),
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        needs::listed([needs::parent::<WaveRun>(&self.base())])
    }
}

impl WaveGuide {
    fn draw_hints(&mut self) {
        let Some(stage) = Stage::around(&self.base()) else { return };
        let (path, steps, signs) = {
            let run = stage.run.borrow();
            let path = if run.shows_route() { run.route().path } else { Vec::new() };
            (path, run.sight().steps().to_vec(), run.signs().collect::<Vec<_>>())
        };
        draw_route(&self.base(), &path, stage.origin, self.inks());
        for Sign { meaning, at, strength, .. } in signs {
            let colour = if meaning == Meaning::TooThick { Color::WHITE } else { self.colour };
            self.draw_glyph(stage.local(at), meaning, colour.with_alpha(colour.a * strength as f32));
        }
        for step in steps {
            self.draw_mark(stage.local(step.at), step.control);
        }
    }

    fn inks(&self) -> [(Color, f32); 2] {
        [(self.outline, 2.4 * self.width), (self.colour, self.width)]
    }

    fn draw_mark(&mut self, at: Vector2, control: Control) {
        let (colour, outline, width, radius) = (self.colour, self.outline, self.width, self.glyph_size);
        self.base_mut().draw_circle_ex(at, radius + width, outline).antialiased(true).done();
        self.base_mut().draw_circle_ex(at, radius, colour).filled(false).width(width).antialiased(true).done();
        self.draw_glyph(at, if control.wave { Meaning::Wave } else { Meaning::Particle }, colour);
        let heading = Vector2::new(1.0, control.steer().y as f32).normalized();
        let (tip, side) = (at + heading * radius * 1.8, heading.orthogonal() * radius * 0.35);
        let back = tip - heading * radius * 0.4;
        let arrow = PackedVector2Array::from([back + side, tip, back - side]);
        for (colour, width) in self.inks() {
            self.base_mut().draw_polyline_ex(&arrow, colour).width(width).antialiased(true).done();
        }
    }

    fn draw_glyph(&mut self, at: Vector2, meaning: Meaning, colour: Color) {
        let (glyph, scale) = match meaning {
            Meaning::Wave => (&self.wave_glyph, 1.0),
            Meaning::Particle => (&self.particle_glyph, 1.0),
            Meaning::TooThick => (&self.warning_glyph, WARNING_SCALE),
        };
        if let Some(glyph) = glyph.clone() {
            let size = Vector2::splat(self.glyph_size * scale);
            self.base_mut()
                .draw_texture_rect_ex(&glyph, Rect2::new(at - size / 2.0, size), false)
                .modulate(colour)
                .done();
        }
    }
}
