use std::collections::VecDeque;

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use wavestone_core::course::{Course, Placed};
use wavestone_core::run::Run;
use wavestone_core::runner::PieceId;

use super::badges;
use super::chunk::WaveChunk;
use super::secrets::Secret;
use super::shelf::{self, Shelf};
use crate::run::WaveRun;
use crate::runner::{Placeable, origin_at};
use crate::support::seat::{Part, Seat};
use crate::support::{ancestor, handlers, in_editor, look, needs, spawned};

/// Chunks and looks are added one a frame, but all at once where they are this near.
const READY_AHEAD: f64 = 2000.0;

/// A chunk's scene in the tree.
struct Laid {
    placed: Placed,
    root: InstanceId,
    pieces: Vec<InstanceId>,
    secrets: Vec<Secret>,
}

/// An endless course that is proved fair. It lays your [WaveChunk] scenes and generated chunks ahead of the runner, by the director's difficulty.
///
/// Put it under a [WaveRun]. The course starts at this node's position.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct WaveCourse {
    /// Scenes whose root is a [WaveChunk]. They are read and proved when a run starts. With none, the generator makes the whole course. To lay only yours, set generated_share to 0 in the run's rules.
    #[export]
    chunks: Array<Option<Gd<PackedScene>>>,
    #[init(val = Seat::alone(Course::default()))]
    seat: Seat<Course>,
    shelf: Shelf,
    laid: Vec<Laid>,
    /// Pieces that still lack their look, with the place of their chunk.
    undressed: VecDeque<(f64, InstanceId)>,
    /// The distance up to which the blockers' badges are right.
    badges_until: f64,
    origin: f64,
    base: Base<Node2D>,
}

#[godot_api]
impl WaveCourse {
    /// A designed chunk, one obstacle of a generated chunk, or a light was added ahead of the runner.
    #[signal]
    fn chunk_laid(chunk: Gd<WaveChunk>);

    /// Witnessing, a scale of view other than the first, or a Reveal has shown a secret piece on the screen. It is told once for each.
    #[signal]
    fn secret_found(piece: Gd<Node2D>);

    /// Unless the run above it has a course.
    pub fn join_run(&mut self) {
        if let Some(mut run) = ancestor::<WaveRun>(&self.base())
            && let Some(shared) = run.bind_mut().admit(self.to_gd(), |members| &mut members.course)
        {
            self.seat.join(shared);
        }
    }

    /// Reads and proves `chunks`, if they or the runner's rules have changed.
    pub fn read_library(&mut self) {
        let Some(rules) = self.seat.run().map(|run| run.borrow().runner.rules.clone()) else { return };
        let scenes = self.scenes();
        if self.shelf.source.as_ref().is_none_or(|(old_scenes, old_rules)| *old_scenes != scenes || *old_rules != rules)
        {
            let (shelf, library) = {
                let _lent = self.base_mut();
                Shelf::stock(scenes, rules)
            };
            self.shelf = shelf;
            self.seat.with(|course| *course = Course::new(library));
        }
    }

    /// Each of `chunks`, once.
    pub fn scenes(&self) -> Vec<Gd<PackedScene>> {
        let mut scenes = Vec::new();
        for scene in self.chunks.iter_shared().flatten() {
            if !scenes.contains(&scene) {
                scenes.push(scene);
            }
        }
        scenes
    }

    /// Whether it has anything to lay.
    pub fn is_endless(&mut self) -> bool {
        self.seat.read(Course::is_endless)
    }

    /// The node of a piece on the course.
    pub fn piece(&self, id: PieceId) -> Option<Gd<Node>> {
        let laid = self.laid.iter().find(|laid| laid.placed.number == id.chunk)?;
        Gd::try_from_instance_id(*laid.pieces.get(id.index as usize)?).ok()
    }

    /// Takes up every chunk, so that the next [`Self::show`] lays them unbroken.
    pub fn clear(&mut self) {
        self.undressed.clear();
        self.take_up(|_| true);
    }

    /// Brings the scenes in the tree a step nearer to the chunks of the core's course.
    pub fn show(&mut self) {
        let Some(distance) = self.seat.run().map(|run| run.borrow().runner.distance()) else { return };
        self.move_origin(origin_at(distance));
        if self.seat.read(|course| course.placed().eq(self.laid.iter().map(|laid| &laid.placed))) {
            self.dress_next(f64::INFINITY);
        } else {
            let wanted: Vec<Placed> = self.seat.read(|course| course.placed().cloned().collect());
            self.take_up(|placed| !wanted.contains(placed));
            self.lay_next(f64::INFINITY);
            while self.lay_next(distance + READY_AHEAD) {}
        }
        while self.dress_next(distance + READY_AHEAD) {}
        if distance > self.badges_until {
            self.line_up_badges();
        }
        self.fade_secrets();
        while let Some(piece) = self.find_secret() {
            handlers::emit(&mut self.base_mut(), "secret_found", vslice![piece]);
        }
    }

    fn line_up_badges(&mut self) {
        let Some((places, until)) = self.seat.run().map(|run| badges::line_up(&run.borrow())) else { return };
        self.badges_until = until;
        for place in places {
            if let Some(piece) = self.piece(place.piece) {
                let _lent = self.base_mut();
                look::line_up_badge(&piece, place.ahead, place.is_next);
            }
        }
    }

    /// Each is sought anew, since a handler may restart the run.
    fn find_secret(&mut self) -> Option<Gd<Node2D>> {
        let run = self.seat.run()?.borrow();
        self.laid.iter_mut().flat_map(|laid| &mut laid.secrets).find_map(|secret| secret.find(&run))
    }

    fn move_origin(&mut self, origin: f64) {
        if std::mem::replace(&mut self.origin, origin) != origin {
            let moves: Vec<_> = self.laid.iter().map(|laid| (laid.root, self.position_of(&laid.placed))).collect();
            let _lent = self.base_mut();
            for (root, position) in moves {
                if let Ok(mut root) = Gd::<Node2D>::try_from_instance_id(root) {
                    root.set_position(position);
                    root.reset_physics_interpolation();
                }
            }
        }
    }

    fn fade_secrets(&mut self) {
        // In a pause, as when a Reveal is bought, there are no frames to fade in.
        let at_once = !self.base().is_inside_tree() || !self.base().can_process();
        let Some(run) = self.seat.run().map(|run| run.borrow()) else { return };
        for secret in self.laid.iter_mut().flat_map(|laid| &mut laid.secrets) {
            if let Some(alpha) = secret.fade(&run, at_once)
                && let Ok(mut node) = Gd::<Node2D>::try_from_instance_id(secret.node)
            {
                // Runs no script, so the run may stay borrowed.
                let tint = node.get_modulate().with_alpha(alpha);
                node.set_modulate(tint);
            }
        }
    }

    /// Dresses a piece of a chunk that lies before `limit`, and tells whether there was one.
    fn dress_next(&mut self, limit: f64) -> bool {
        let Some((_, piece)) = self.undressed.pop_front_if(|(x, _)| *x < limit) else { return false };
        self.badges_until = f64::NEG_INFINITY;
        if let Ok(piece) = Gd::<Node>::try_from_instance_id(piece)
            && let Ok(mut piece) = piece.try_dynify::<dyn Placeable>()
        {
            let _lent = self.base_mut();
            piece.dyn_bind_mut().dress();
        }
        true
    }

    /// Lays a chunk that lies before `limit`, and tells whether there was one. Each is sought anew,
    /// since a new chunk's script may restart the run.
    fn lay_next(&mut self, limit: f64) -> bool {
        let is_next = |placed: &&Placed| placed.x < limit && self.laid.iter().all(|laid| laid.placed != **placed);
        let next = self.seat.read(|course| {
            let placed = course.placed().find(is_next)?;
            let secrets = course.pieces().filter(|piece| piece.secret > 0 && piece.id.chunk == placed.number);
            Some((placed.clone(), course.library().get(&placed.name)?.chunk.clone(), secrets.collect::<Vec<_>>()))
        });
        let Some((placed, chunk, secrets)) = next else { return false };
        let scene = self.shelf.scene(&placed.name);
        let mut root = {
            let _lent = self.base_mut();
            scene.and_then(|scene| shelf::instantiate(&scene).ok()).unwrap_or_else(|| shelf::build(&chunk))
        };
        let mut pieces = Vec::new();
        for (mut piece, _) in root.bind().pieces() {
            piece.dyn_bind_mut().postpone_look();
            pieces.push(piece.instance_id());
            self.undressed.push_back((placed.x, piece.instance_id()));
        }
        let secrets =
            secrets.into_iter().filter_map(|piece| Some(Secret::new(piece, *pieces.get(piece.id.index as usize)?)));
        root.set_transform(Transform2D::IDENTITY.translated(self.position_of(&placed)));
        self.laid.push(Laid { placed, root: root.instance_id(), secrets: secrets.collect(), pieces });
        spawned::mark(&root);
        self.base_mut().add_child(&root);
        handlers::emit(&mut self.base_mut(), "chunk_laid", vslice![root]);
        true
    }

    fn position_of(&self, placed: &Placed) -> Vector2 {
        Vector2::new((placed.x - self.origin) as f32, 0.0)
    }

    fn take_up(&mut self, is_gone: impl Fn(&Placed) -> bool) {
        let gone: Vec<Laid> = self.laid.extract_if(.., |laid| is_gone(&laid.placed)).collect();
        let _lent = self.base_mut();
        for mut root in gone.iter().filter_map(|laid| Gd::<Node2D>::try_from_instance_id(laid.root).ok()) {
            root.hide();
            root.queue_free();
        }
    }
}

#[godot_api]
impl INode2D for WaveCourse {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        handlers::outlive(self, what);
        match what {
            CanvasItemNotification::ENTER_TREE if !in_editor() => self.join_run(),
            CanvasItemNotification::READY => spawned::drop_copies(&self.base()),
            CanvasItemNotification::EXIT_TREE => {
                if let Some(shared) = self.seat.leave()
                    && let Some(mut run) = ancestor::<WaveRun>(&self.base())
                {
                    run.bind_mut().members.course = None;
                    run.call_deferred("_fill_places", &[]);
                    shared.borrow_mut().course = Course::default();
                }
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        needs::listed([needs::parent::<WaveRun>(&self.base())])
    }
}

impl Part for Course {
    fn in_run(run: &mut Run) -> &mut Self {
        &mut run.course
    }
}
