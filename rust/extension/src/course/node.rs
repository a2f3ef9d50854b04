use std::collections::{BTreeMap, VecDeque};

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use wavestone_core::course::{Chunk, Course, Placed};
use wavestone_core::run::Run;
use wavestone_core::runner::PieceId;
use wavestone_core::{Name, Refusal};

use super::chunk::WaveChunk;
use crate::run::WaveRun;
use crate::runner::{Placeable, origin_at};
use crate::support::input::accepted;
use crate::support::seat::{Part, Seat};
use crate::support::{ancestor, in_editor};

/// Looks are put on one a frame, but all at once in a chunk that is this near.
const DRESSED_AHEAD: f64 = 2000.0;

/// A chunk's scene in the tree.
struct Laid {
    placed: Placed,
    root: InstanceId,
    pieces: Vec<InstanceId>,
}

/// Lays [WaveChunk] scenes ahead of the runner for ever, picking them by the director's zone.
///
/// Put it under a [WaveRun]. The course starts at this node's position.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct WaveCourse {
    /// Scenes whose root is a [WaveChunk]. They are read when a run starts.
    #[export]
    #[var(set)]
    chunks: Array<Option<Gd<PackedScene>>>,
    #[init(val = Seat::Alone(Course::default()))]
    seat: Seat<Course>,
    /// The `chunks` that the library was read from.
    read_from: Vec<Gd<PackedScene>>,
    scenes: BTreeMap<Name, Gd<PackedScene>>,
    /// Held so that no look is loaded in the middle of a run.
    looks: Vec<Gd<PackedScene>>,
    laid: Vec<Laid>,
    /// Pieces that still lack their look, with the start of their chunk.
    undressed: VecDeque<(f64, InstanceId)>,
    origin: f64,
    base: Base<Node2D>,
}

#[godot_api]
impl WaveCourse {
    /// A chunk's scene was added to the course, ahead of the runner.
    #[signal]
    fn chunk_laid(chunk: Gd<WaveChunk>);

    #[func]
    fn set_chunks(&mut self, chunks: Array<Option<Gd<PackedScene>>>) {
        self.chunks = chunks;
        self.base_mut().update_configuration_warnings();
    }

    /// Reads `chunks` if it has changed. A scene that is refused is left out.
    pub fn read_library(&mut self) {
        let mut scenes = Vec::new();
        for scene in self.chunks.iter_shared().flatten() {
            if !scenes.contains(&scene) {
                scenes.push(scene);
            }
        }
        if scenes == self.read_from {
            return;
        }
        self.read_from.clone_from(&scenes);
        self.scenes.clear();
        let mut library = Vec::new();
        for scene in scenes {
            if let Some(chunk) = accepted::<Self, _>("chunks", self.read_chunk(&scene)) {
                self.scenes.insert(chunk.name().clone(), scene);
                library.push(chunk);
            }
        }
        if let Some(library) = accepted::<Self, _>("chunks", Course::new(library)) {
            self.seat.with(|course| *course = library);
        }
    }

    /// Whether it has any chunks to lay.
    pub fn is_endless(&mut self) -> bool {
        self.seat.with(|course| course.is_endless())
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

    /// Makes the scenes in the tree match the chunks of the core's course.
    pub fn show(&mut self, distance: f64) {
        let laid = &self.laid;
        if !self.seat.with(|course| course.placed().eq(laid.iter().map(|laid| &laid.placed))) {
            let wanted: Vec<Placed> = self.seat.with(|course| course.placed().cloned().collect());
            self.take_up(|placed| !wanted.contains(placed));
            // Asked anew each time, since a new chunk's script may restart the run.
            while let Some(placed) = self.next_to_lay() {
                self.lay(placed);
            }
        } else {
            self.dress_next(f64::INFINITY);
        }
        while self.dress_next(distance + DRESSED_AHEAD) {}
        let origin = origin_at(distance);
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

    /// Dresses a piece of a chunk that starts before `limit`, and tells whether there was one.
    fn dress_next(&mut self, limit: f64) -> bool {
        let Some((_, piece)) = self.undressed.pop_front_if(|(start, _)| *start < limit) else { return false };
        if let Ok(piece) = Gd::<Node>::try_from_instance_id(piece)
            && let Ok(mut piece) = piece.try_dynify::<dyn Placeable>()
        {
            let _lent = self.base_mut();
            piece.dyn_bind_mut().dress();
        }
        true
    }

    fn next_to_lay(&mut self) -> Option<Placed> {
        let laid = &self.laid;
        self.seat.with(|course| course.placed().find(|&placed| laid.iter().all(|laid| laid.placed != *placed)).cloned())
    }

    fn position_of(&self, placed: &Placed) -> Vector2 {
        Vector2::new((placed.start - self.origin) as f32, 0.0)
    }

    fn take_up(&mut self, is_gone: impl Fn(&Placed) -> bool) {
        let gone: Vec<Laid> = self.laid.extract_if(.., |laid| is_gone(&laid.placed)).collect();
        let _lent = self.base_mut();
        for mut root in gone.iter().filter_map(|laid| Gd::<Node2D>::try_from_instance_id(laid.root).ok()) {
            root.hide();
            root.queue_free();
        }
    }

    fn lay(&mut self, placed: Placed) {
        let scene = self.scenes.get(&placed.name).cloned();
        let mut root = scene.and_then(|scene| self.instantiate(&scene).ok()).unwrap_or_else(WaveChunk::new_alloc);
        let mut pieces = Vec::new();
        for (mut piece, _) in root.bind().pieces() {
            piece.dyn_bind_mut().postpone_look();
            pieces.push(piece.instance_id());
            self.undressed.push_back((placed.start, piece.instance_id()));
        }
        root.set_transform(Transform2D::IDENTITY.translated(self.position_of(&placed)));
        self.laid.push(Laid { placed, root: root.instance_id(), pieces });
        self.base_mut().add_child(&root);
        self.base_mut().emit_signal("chunk_laid", vslice![root]);
    }

    fn instantiate(&mut self, scene: &Gd<PackedScene>) -> Result<Gd<WaveChunk>, Refusal> {
        let _lent = self.base_mut();
        let not_a_chunk = || Refusal::Conflict("its root is not a WaveChunk".to_owned());
        let root = scene.can_instantiate().then(|| scene.instantiate()).flatten().ok_or_else(not_a_chunk)?;
        root.try_cast().map_err(|other: Gd<Node>| {
            other.free();
            not_a_chunk()
        })
    }

    fn read_chunk(&mut self, scene: &Gd<PackedScene>) -> Result<Chunk, Refusal> {
        let in_scene =
            |refusal| Refusal::Conflict(format!("the scene \"{}\" is left out: {refusal}", scene.get_path()));
        let root = self.instantiate(scene).map_err(in_scene)?;
        for look in root.bind().pieces().iter().filter_map(|(piece, _)| piece.dyn_bind().look_scene()) {
            if !self.looks.contains(&look) {
                self.looks.push(look);
            }
        }
        let chunk = self.unique_name(scene).and_then(|name| root.bind().read(name));
        root.free();
        chunk.map_err(in_scene)
    }

    /// The file's name, so that snapshots outlast a reordering of `chunks`.
    fn unique_name(&self, scene: &Gd<PackedScene>) -> Result<Name, Refusal> {
        let file = scene.get_path().get_file().get_basename().to_string();
        let stem = if file.is_empty() { "chunk" } else { &file };
        let mut names = std::iter::once(stem.to_owned()).chain((2..).map(|number| format!("{stem}_{number}")));
        Name::new("its file name", &names.find(|name| !self.scenes.contains_key(name.as_str())).unwrap_or_default())
    }
}

#[godot_api]
impl INode2D for WaveCourse {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::ENTER_TREE if !in_editor() => {
                if let Some(mut run) = ancestor::<WaveRun>(&self.base())
                    && let Some(shared) = run.bind_mut().admit(self.to_gd(), |members| &mut members.course)
                {
                    self.seat.join(shared);
                }
            }
            CanvasItemNotification::EXIT_TREE => {
                if let Some(shared) = self.seat.leave()
                    && let Some(mut run) = ancestor::<WaveRun>(&self.base())
                {
                    run.bind_mut().members.course = None;
                    shared.borrow_mut().course = Course::default();
                }
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let problems = [
            (ancestor::<WaveRun>(&self.base()).is_none(), "Put this node under a WaveRun, which drives it."),
            (self.chunks.iter_shared().flatten().next().is_none(), "Add scenes whose root is a WaveChunk to Chunks."),
        ];
        problems.into_iter().filter(|(found, _)| *found).map(|(_, fix)| GString::from(fix)).collect()
    }
}

impl Part for Course {
    fn in_run(run: &mut Run) -> &mut Self {
        &mut run.course
    }
}
