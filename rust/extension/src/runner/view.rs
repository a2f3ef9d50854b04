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
use crate::skin::{self, Body, WaveSkin, frame_of};
use crate::support::strokes::Strokes;
use crate::support::{ancestor, narrow, needs};

const FRAGMENTS: usize = 3;
/// Bounds the work of drawing, whatever a script sets.
const MAX_TRAIL: f32 = 2000.0;
/// Pixels behind the head over which the wave opens, so that the head sits where the runner really is.
const NECK: f32 = 34.0;
/// How far the wave swings each strand of the trail, and how strongly that is drawn.
const STRANDS: [(f32, f32); 2] = [(-0.62, 0.35), (1.0, 1.0)];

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

    fn parts(&self) -> usize {
        if self.divided > 0.0 && self.form != Form::Wave { FRAGMENTS } else { 1 }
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
    #[export(range = (1.0, 256.0, 0.5, suffix = "px"))]
    #[init(val = 38.0)]
    body_size: f32,
    /// The halo's width at full energy, in pixels.
    #[export(range = (0.0, 1024.0, 0.5, suffix = "px"))]
    #[init(val = 150.0)]
    halo_size: f32,
    /// How far fragments fly apart, in pixels.
    #[export(range = (0.0, 256.0, 0.5, suffix = "px"))]
    #[init(val = 36.0)]
    fragment_spread: f32,
    /// The trail's length in pixels.
    #[export_group(name = "Trail")]
    #[export(range = (0.0, 2000.0, 0.5, suffix = "px"))]
    #[init(val = 330.0)]
    trail_length: f32,
    /// The trail's thickness in pixels.
    #[export(range = (0.5, 32.0, 0.5, suffix = "px"))]
    #[init(val = 4.5)]
    trail_width: f32,
    /// Pixels from crest to crest of the wave.
    #[export(range = (12.0, 400.0, 0.5, suffix = "px"))]
    #[init(val = 84.0)]
    wavelength: f32,
    pose: Pose,
    /// The skin that it wears, and how often that had been edited.
    skin: Option<(Gd<WaveSkin>, u64)>,
    body: Body,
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
                if self.skin.as_ref().is_none_or(|(skin, _)| skin.bind().show_trail) {
                    self.draw_trail();
                    self.draw_halo();
                }
                self.draw_body();
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        needs::listed([needs::when(
            self.stone.is_none() && self.halo.is_none(),
            "Set the pictures under Body, or start from a copy of addons/wavestone/looks/entity.tscn.",
        )])
    }
}

impl WaveEntityView {
    fn follow(&mut self) {
        let Some((pose, skin)) = self.subject() else { return };
        let skin = skin.map(|skin| (skin.clone(), skin.bind().edits));
        if (pose.at, pose.energy_ratio) != (self.pose.at, self.pose.energy_ratio) || skin != self.skin {
            self.trail.extend(pose.at, pose.amplitude, self.trail_length.min(MAX_TRAIL).into());
            (self.pose, self.skin) = (pose, skin.clone());
            let mut body = std::mem::take(&mut self.body);
            body.follow(
                &mut self.base_mut(),
                skin.as_ref().map(|(skin, _)| skin),
                pose.form,
                pose.parts(),
                pose.seconds,
            );
            self.body = body;
            self.base_mut().queue_redraw();
        }
    }

    fn subject(&self) -> Option<(Pose, Option<Gd<WaveSkin>>)> {
        if let Some(entity) = ancestor::<WaveEntity>(&self.base()) {
            let entity = entity.bind();
            return Some((entity.driver.seat.read(|runner| Pose::of(runner, runner.drawn_at())), entity.skin.clone()));
        }
        let stage = ancestor::<WaveGhost>(&self.base()).and_then(|ghost| Stage::around(&ghost))?;
        let pose = stage.run.borrow().ghost().map(|(ghost, at)| Pose::of(ghost, at))?;
        Some((pose, skin::around(&self.base())))
    }

    fn colour(&self, energy_ratio: f64) -> Color {
        self.energy_gradient.clone().map_or(Color::WHITE, |mut gradient| gradient.sample(energy_ratio as f32))
    }

    fn draw_trail(&self) {
        let (head, colour) = (self.pose.at, self.colour(self.pose.energy_ratio));
        // Each point of the path, how far the wave is from it, and its alpha.
        let mut path = vec![(Vector2::ZERO, 0.0, 1.0)];
        for (behind, mark) in self.trail.behind(head).filter(|(behind, _)| *behind > 0.5) {
            let fade = (1.0 - behind as f32 / self.trail_length).max(0.0);
            let phase = (mark.travelled / f64::from(self.wavelength.max(1.0))).fract() as f32;
            let envelope = (1.0 - (-behind as f32 / NECK * 2.0).exp()) * fade.sqrt();
            let swell = mark.amplitude as f32 * envelope * (TAU * phase).sin();
            path.push((narrow(mark.at - head), swell, fade * fade.sqrt()));
        }
        let mut strokes = Strokes::default();
        for (swing, strength) in STRANDS {
            let strand = path
                .iter()
                .map(|&(at, swell, alpha)| (at + Vector2::DOWN * swell * swing, colour.with_alpha(alpha * strength)));
            strokes.line(&strand.collect::<Vec<_>>(), self.trail_width * strength.sqrt());
        }
        strokes.draw(&self.base());
    }

    fn draw_halo(&mut self) {
        let (colour, glow) = (self.colour(self.pose.energy_ratio), 0.5 + 0.5 * self.pose.energy_ratio as f32);
        self.stamp(self.halo.clone(), Vector2::ZERO, self.halo_size * glow, 0.0, colour.with_alpha(0.55 * glow));
    }

    fn draw_body(&mut self) {
        let Pose { form, energy_ratio, divided, seconds, .. } = self.pose;
        let (colour, size) = (self.colour(energy_ratio), self.body_size);
        let (texture, width, turn, colour) = match (self.body.art.as_ref().zip(self.skin.as_ref()), form) {
            // An artist's picture is neither tinted nor spun.
            (Some((art, (skin, _))), _) => {
                let played = (seconds - self.body.since).max(0.0);
                (frame_of(art, None, played.into()), skin.bind().form_width, None, Color::WHITE)
            }
            (None, Form::Wave) => {
                let radius = self.trail_width * 1.5;
                self.base_mut().draw_circle_ex(Vector2::ZERO, radius, colour.lightened(0.6)).antialiased(true).done();
                return;
            }
            (None, Form::Stone) => (self.stone.clone(), size, Some(seconds * TAU / 3.0), colour),
            (None, Form::Light) => (self.light.clone(), size, Some(0.0), colour),
            (None, Form::Heavy) => (self.heavy.clone(), size, Some(seconds * TAU / 8.0), colour),
        };
        let parts = self.pose.parts();
        // Out in a burst, and slowly home.
        let apart = if parts > 1 { ((1.0 - divided) * 14.0).min(1.0).sqrt() * divided.sqrt() } else { 0.0 };
        for part in 0..parts {
            let angle = if parts > 1 { TAU * (seconds * 0.6 + part as f32 / parts as f32) } else { 0.0 };
            let (at, scale) = (Vector2::from_angle(angle) * self.fragment_spread * apart, 1.0 - 0.5 * apart.sqrt());
            self.stamp(texture.clone(), at, width * scale, turn.map_or(0.0, |turn| turn - angle), colour);
            self.body.place(part, at, scale);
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
