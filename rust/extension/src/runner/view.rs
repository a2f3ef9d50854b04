//! Draws the runner. It decides nothing.

use std::f32::consts::TAU;

use godot::classes::notify::CanvasItemNotification;
use godot::classes::{Gradient, Texture2D};
use godot::prelude::*;
use wavestone_core::DVec2;
use wavestone_core::runner::{Form, Runner};

use super::WaveEntity;
use super::trail::Trail;
use crate::run::{Stage, WaveGhost};
use crate::support::ancestor;

const FRAGMENTS: u8 = 3;
/// Bounds the work of drawing, whatever a script sets.
const MAX_TRAIL: f32 = 2000.0;
/// Pixels behind the head over which the wave opens, so that the head sits where the runner really is.
const NECK: f32 = 34.0;

/// What there is to draw of a runner in one frame.
#[derive(Clone, Copy, Default)]
struct Pose {
    at: DVec2,
    form: Form,
    energy_ratio: f64,
    amplitude: f64,
    /// From 1 at a division to 0 at reassembly.
    divided: f32,
    seconds: f32,
}

impl Pose {
    fn of(runner: &Runner, at: DVec2) -> Self {
        let divided = runner.divided_for().map_or(0.0, |left| left.seconds() / runner.rules.reassembly_seconds);
        Self {
            at,
            form: runner.form(),
            energy_ratio: runner.energy_ratio(),
            amplitude: if runner.form() == Form::Wave { runner.amplitude() } else { 0.0 },
            divided: divided.min(1.0) as f32,
            seconds: (runner.survival_time().seconds() % 3600.0) as f32,
        }
    }
}

/// Draws the [WaveEntity] or [WaveGhost] above it: body, fragments, trail and wave, coloured by energy.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct WaveEntityView {
    /// The colour at each energy, from empty on the left to full on the right.
    #[export]
    energy_gradient: Option<Gd<Gradient>>,
    /// The Stone particle, tinted by energy.
    #[export_group(name = "Body")]
    #[export]
    stone: Option<Gd<Texture2D>>,
    /// The Light particle, tinted by energy.
    #[export]
    light: Option<Gd<Texture2D>>,
    /// The Heavy particle, tinted by energy.
    #[export]
    heavy: Option<Gd<Texture2D>>,
    /// The glow behind every form.
    #[export]
    halo: Option<Gd<Texture2D>>,
    /// A particle's width in pixels.
    #[export(range = (1.0, 256.0))]
    #[init(val = 38.0)]
    body_size: f32,
    /// The halo's width at full energy, in pixels.
    #[export(range = (0.0, 1024.0))]
    #[init(val = 150.0)]
    halo_size: f32,
    /// How far fragments fly apart, in pixels.
    #[export(range = (0.0, 256.0))]
    #[init(val = 36.0)]
    fragment_spread: f32,
    /// The trail's length in pixels.
    #[export_group(name = "Trail")]
    #[export(range = (0.0, 2000.0))]
    #[init(val = 330.0)]
    trail_length: f32,
    /// The trail's thickness in pixels.
    #[export(range = (0.5, 32.0))]
    #[init(val = 4.5)]
    trail_width: f32,
    /// Pixels from crest to crest of the wave.
    #[export(range = (12.0, 400.0))]
    #[init(val = 84.0)]
    wavelength: f32,
    pose: Pose,
    trail: Trail,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for WaveEntityView {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::ENTER_TREE => self.base_mut().set_process_internal(true),
            CanvasItemNotification::INTERNAL_PROCESS => self.follow(),
            CanvasItemNotification::DRAW => {
                self.draw_strand(-0.62, 0.35);
                self.draw_strand(1.0, 1.0);
                self.draw_body();
            }
            _ => {}
        }
    }
}

impl WaveEntityView {
    fn follow(&mut self) {
        let pose = if ancestor::<WaveGhost>(&self.base()).is_some() {
            Stage::around(&self.base())
                .and_then(|stage| stage.run.borrow().ghost().map(|(ghost, at)| Pose::of(ghost, at)))
        } else {
            let entity = ancestor::<WaveEntity>(&self.base());
            entity.map(|entity| entity.bind().driver.seat.read(|runner| Pose::of(runner, runner.drawn_at())))
        };
        let Some(pose) = pose else { return };
        if (pose.at, pose.energy_ratio) != (self.pose.at, self.pose.energy_ratio) {
            self.trail.extend(pose.at, pose.amplitude, self.trail_length.min(MAX_TRAIL).into());
            self.pose = pose;
            self.base_mut().queue_redraw();
        }
    }

    fn colour(&self, energy_ratio: f64) -> Color {
        self.energy_gradient.clone().map_or(Color::WHITE, |mut gradient| gradient.sample(energy_ratio as f32))
    }

    /// The trail, swung by the wave times `swing`.
    fn draw_strand(&mut self, swing: f32, strength: f32) {
        let (head, colour) = (self.pose.at, self.colour(self.pose.energy_ratio));
        let (mut points, mut colours) = (vec![Vector2::ZERO], vec![colour.with_alpha(strength)]);
        for (behind, mark) in self.trail.behind(head).filter(|(behind, _)| *behind > 0.5) {
            let (behind, from_head) = (behind as f32, mark.at - head);
            let fade = (1.0 - behind / self.trail_length).max(0.0);
            let phase = (mark.travelled / f64::from(self.wavelength.max(1.0))).fract() as f32;
            let envelope = (1.0 - (-behind / NECK * 2.0).exp()) * fade.sqrt();
            let swell = mark.amplitude as f32 * envelope * swing * (TAU * phase).sin();
            points.push(Vector2::new(from_head.x as f32, from_head.y as f32 + swell));
            colours.push(colour.with_alpha(strength * fade * fade.sqrt()));
        }
        if points.len() > 1 {
            let width = self.trail_width * strength.sqrt();
            let (points, colours) = (PackedArray::from(points), PackedArray::from(colours));
            self.base_mut().draw_polyline_colors_ex(&points, &colours).width(width).antialiased(true).done();
        }
    }

    fn draw_body(&mut self) {
        let Pose { form, energy_ratio, divided, seconds, .. } = self.pose;
        let colour = self.colour(energy_ratio);
        let glow = 0.5 + 0.5 * energy_ratio as f32;
        self.stamp(self.halo.clone(), Vector2::ZERO, self.halo_size * glow, 0.0, colour.with_alpha(0.55 * glow));

        let (texture, turn) = match form {
            Form::Wave => {
                let radius = self.trail_width * 1.5;
                self.base_mut().draw_circle_ex(Vector2::ZERO, radius, colour.lightened(0.6)).antialiased(true).done();
                return;
            }
            Form::Stone => (self.stone.clone(), seconds * TAU / 3.0),
            Form::Light => (self.light.clone(), 0.0),
            Form::Heavy => (self.heavy.clone(), seconds * TAU / 8.0),
        };
        if divided == 0.0 {
            return self.stamp(texture, Vector2::ZERO, self.body_size, turn, colour);
        }
        // Out in a burst, and slowly home.
        let apart = ((1.0 - divided) * 14.0).min(1.0).sqrt() * divided.sqrt();
        for fragment in 0..FRAGMENTS {
            let angle = seconds * TAU * 0.6 + TAU * f32::from(fragment) / f32::from(FRAGMENTS);
            let at = Vector2::from_angle(angle) * self.fragment_spread * apart;
            self.stamp(texture.clone(), at, self.body_size * (1.0 - 0.5 * apart.sqrt()), turn - angle, colour);
        }
    }

    fn stamp(&mut self, texture: Option<Gd<Texture2D>>, at: Vector2, width: f32, turn: f32, colour: Color) {
        let Some(texture) = texture else { return };
        let size = texture.get_size() * width / texture.get_size().x.max(1.0);
        let mut canvas = self.base_mut();
        canvas.draw_set_transform_ex(at).rotation(turn).done();
        canvas.draw_texture_rect_ex(&texture, Rect2::new(-size / 2.0, size), false).modulate(colour).done();
        canvas.draw_set_transform(Vector2::ZERO);
    }
}
