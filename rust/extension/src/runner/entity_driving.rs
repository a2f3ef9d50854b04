//! How the runner's node keeps in step with the scene: input and pieces in, position and signals out.

use godot::classes::CanvasItem;
use godot::classes::node::PhysicsInterpolationMode;
use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use wavestone_core::run::{PartKind, Run};
use wavestone_core::runner::{Form, PieceId, Runner, RunnerEvent};
use wavestone_core::{DVec2, Refusal};

use super::placement::{Placement, inverse, origin_at};
use super::rules::WaveRules;
use super::touch::WaveTouch;
use super::{Placeable, WaveEntity, actions, loose, touch_piece};
use crate::course::WaveCourse;
use crate::run::{Member, Members, attend};
use crate::skin::{Slot, Wearer};
use crate::support::driver::{Driven, Driver, warnings};
use crate::support::seat::Part;
use crate::support::signals::emit;
use crate::support::{direct, in_editor, look};

const GUIDE_LENGTH: f32 = 100_000.0;

/// The entity's ties to the scene around it.
#[derive(Default)]
pub(super) struct Scenery {
    placement: Placement,
    is_in_tree: bool,
    parent: Option<Gd<CanvasItem>>,
    pub wearer: Wearer,
    /// The course that it is on. Without one, it meets the loose pieces.
    course: Option<Gd<WaveCourse>>,
    /// What the terrain was last gathered from.
    gathered: Option<(u64, Transform2D, DVec2)>,
}

#[godot_api]
impl INode2D for WaveEntity {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::ENTER_TREE => {
                self.scenery.is_in_tree = true;
                self.scenery.parent = self.base().get_parent().and_then(|parent| parent.try_cast().ok());
                if !look::is_worn(&self.base()) {
                    self.dress();
                }
                if !in_editor() {
                    actions::ensure();
                    WaveTouch::attach(&mut self.base_mut());
                    // It is already drawn between its own ticks.
                    self.base_mut().set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
                }
                self.scenery.gathered = None;
                self.offer_skin();
            }
            CanvasItemNotification::EXIT_TREE => {
                (self.scenery.is_in_tree, self.scenery.parent) = (false, None);
                self.withdraw_skin();
            }
            CanvasItemNotification::DRAW if in_editor() => self.draw_floor_and_ceiling(),
            _ => {}
        }
        attend(self, i32::from(what).into());
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        warnings(WaveRules::numbers(self.rules.as_ref()))
    }
}

impl WaveEntity {
    pub fn set_course(&mut self, course: Option<Gd<WaveCourse>>) {
        if self.scenery.course != course {
            (self.scenery.course, self.scenery.gathered) = (course, None);
        }
    }

    /// Whether the player holds the wave, and how they steer.
    pub fn read_player(&self) -> (bool, Vector2) {
        let (held, steer) = actions::read();
        WaveTouch::read(&self.base())
            .map_or((held, steer), |drag| (true, (steer + drag).clamp(-Vector2::ONE, Vector2::ONE)))
    }

    pub(super) fn dress(&mut self) {
        if self.base().is_inside_tree() || look::is_worn(&self.base()) {
            let scene = self.show_look.then(|| look::scene(self.look.as_ref(), "entity")).flatten();
            look::wear(&mut self.base_mut(), scene.as_ref());
        }
    }

    fn course(&self) -> Option<&Gd<WaveCourse>> {
        self.scenery.course.as_ref().filter(|course| course.is_instance_valid() && course.is_inside_tree())
    }

    fn parent_transform(&self) -> Transform2D {
        direct::parent_transform(self, self.scenery.parent.as_ref())
    }

    fn gather_loose_pieces(&mut self) {
        let position = direct::position(self);
        self.scenery.placement.notice(position);
        let (parent, offset) = (self.parent_transform(), self.scenery.placement.to_simulation());
        let before = self.scenery.gathered.replace((loose::changes(), parent, offset));
        if before == self.scenery.gathered {
            return;
        }
        if before.is_none_or(|(_, old_parent, old_offset)| (old_parent, old_offset) != (parent, offset)) {
            loose::forget_readings();
        }
        let canvas = self.base().get_canvas();
        let pieces = inverse(parent).map_or_default(|from_global| loose::gather(canvas, from_global, offset));
        self.part(|runner| *runner.terrain.edit() = pieces);
    }

    fn touch(&mut self, id: PieceId, as_wave: bool) {
        if let Some(piece) = self.course().map_or_else(|| loose::node(id), |course| course.bind().piece(id)) {
            if let Some(own) = self.skin.as_ref().and_then(|_| piece.clone().try_dynify::<dyn Placeable>().ok()) {
                let kind = own.dyn_bind().shape().kind;
                self.sound(Slot::Piece(kind));
            }
            let _lent = self.base_mut();
            touch_piece(piece, as_wave);
        }
    }

    fn cue(&mut self, animation: &str) {
        look::cue(&mut self.base_mut(), animation);
    }

    /// Mends the looks of the runner and of what it broke or ate.
    fn reset_looks(&mut self) {
        self.cue("RESET");
        if self.base().is_inside_tree() {
            let pieces = loose::nodes(self.base().get_canvas());
            let _lent = self.base_mut();
            pieces.into_iter().filter(Gd::is_instance_valid).for_each(|mut piece| look::cue(&mut piece, "RESET"));
        }
    }

    fn draw_floor_and_ceiling(&mut self) {
        let half = self.part(|runner| runner.rules.course_height) as f32 / 2.0;
        let colour = Color::from_rgba(0.55, 0.65, 0.95, 0.6);
        for y in [-half, half] {
            self.base_mut().draw_line(Vector2::new(0.0, y), Vector2::new(GUIDE_LENGTH, y), colour);
        }
    }
}

impl Part for Runner {
    const KIND: Option<PartKind> = Some(PartKind::Runner);

    fn in_run(run: &mut Run) -> &mut Self {
        &mut run.runner
    }
}

impl Member for WaveEntity {
    fn place(members: &mut Members) -> &mut Option<Gd<Self>> {
        &mut members.entity
    }
}

impl Driven for WaveEntity {
    type Part = Runner;

    fn driver(&mut self) -> &mut Driver<Runner> {
        &mut self.driver
    }

    fn retune(&mut self) -> Result<(), Refusal> {
        self.offer_skin();
        let rules = WaveRules::numbers(self.rules.as_ref())?;
        self.driver.seat.with(|runner| runner.retune(rules));
        self.base_mut().queue_redraw();
        Ok(())
    }

    fn prepare(&mut self) {
        if !self.scenery.is_in_tree {
            return;
        }
        if self.player_controlled && !in_editor() {
            let (held, steer) = self.read_player();
            self.set_wave_held(held);
            self.set_steer(steer);
        }
        if self.course().is_none() {
            self.gather_loose_pieces();
        }
    }

    fn show(&mut self) {
        let (at, distance) = self.driver.seat.read(|runner| (runner.drawn_at(), runner.distance()));
        let course = self
            .course()
            .filter(|_| self.scenery.is_in_tree)
            .and_then(|course| Some(inverse(self.parent_transform())? * course.get_global_transform()));
        let origin = if self.shifts_origin || course.is_some() { origin_at(distance) } else { 0.0 };
        self.scenery.wearer.scroll(self.skin.as_ref(), at.x);
        let position = direct::position(self);
        let placement = &mut self.scenery.placement;
        placement.notice(position);
        let shift = placement.shift_origin(origin);
        let shown = placement.show(at, course);
        if shown != position {
            direct::set_position(self, shown);
        }
        if let Some(offset) = shift {
            emit!(self, "origin_shifted", course.map_or(offset, |course| course.basis_xform(offset)));
        }
    }

    fn announce(&mut self, events: &mut Vec<RunnerEvent>) {
        for event in events.drain(..) {
            match event {
                RunnerEvent::Started => self.reset_looks(),
                RunnerEvent::Touched { id, as_wave, .. } => self.touch(id, as_wave),
                RunnerEvent::Passed { kind, clean } => emit!(self, "blocker_passed", kind as i64, clean),
                RunnerEvent::Bounced => emit!(self, "bounced"),
                RunnerEvent::Reassembled => emit!(self, "reassembled"),
                RunnerEvent::FormChanged(form) => {
                    self.cue(if form == Form::Wave { "wave" } else { "particle" });
                    self.sound(Slot::Form(form));
                    emit!(self, "form_changed", form as i64);
                }
                RunnerEvent::Divided => {
                    self.cue("divide");
                    self.sound(Slot::Fragment);
                    emit!(self, "divided");
                }
                RunnerEvent::Ended { reason, .. } => {
                    self.cue("end");
                    emit!(self, "run_ended", Self::end_constant(reason));
                }
            }
        }
    }

    fn restored(&mut self) {
        let form = self.part(|runner| runner.form());
        self.driver.events.extend([RunnerEvent::Started, RunnerEvent::FormChanged(form)]);
    }
}
