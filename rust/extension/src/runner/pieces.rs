//! The pieces that an artist places. Each is a rectangle centred on its node.

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use wavestone_core::run::SCALES;
use wavestone_core::runner::{Blocker, MAX_EXTENT, Piece, PieceKind};
use wavestone_core::{DVec2, Refusal, within};

use super::loose;
use crate::course::{WaveChunk, WaveCourse};
use crate::run::WaveRun;
use crate::skin::{self, Slot};
use crate::support::input::{accepted, constant};
use crate::support::look::Look;
use crate::support::nearest::all_under;
use crate::support::{ancestor, handlers, needs};
use crate::support::{look, narrow, wide};

/// A piece's kind and size, before its transform.
#[derive(Clone, Copy)]
pub struct Shape {
    pub kind: PieceKind,
    pub size: Vector2,
    secret: u8,
}

impl Shape {
    /// The piece for the simulation, given the transform from its node to the course.
    pub fn placed_by(self, transform: Transform2D) -> Result<Piece, Refusal> {
        let (across, down) = (wide(transform.a), wide(transform.b));
        let size = wide(self.size) * DVec2::new(across.length(), down.length());
        let mut piece = Piece::new(self.kind, wide(transform.origin), size, across)?;
        piece.secret = if self.kind.can_be_secret() { self.secret } else { 0 };
        Ok(piece)
    }
}

/// What all the classes of piece have in common.
pub trait Placeable {
    fn shape(&self) -> Shape;

    /// What draws it, unless it is not drawn.
    fn look(&self) -> Option<Look>;

    /// Has it enter the tree without its look, which waits for [`Self::dress`].
    fn postpone_look(&mut self);

    /// Puts its look on, in place of any other.
    fn dress(&mut self);
}

/// Shows and tells that the runner has reached `piece`.
pub fn touch_piece(mut piece: Gd<Node>, as_wave: bool) {
    look::cue(&mut piece, if as_wave { "wave" } else { "particle" });
    handlers::emit(&mut piece, "touched", vslice![as_wave]);
}

/// A node for a piece that the generator made.
pub fn piece_node(piece: &Piece) -> Gd<Node2D> {
    let mut node: Gd<Node2D> = match piece.kind {
        PieceKind::Blocker(Blocker::Wall) => WaveWall::new_alloc().upcast(),
        PieceKind::Blocker(Blocker::Absorption) => WaveAbsorptionWall::new_alloc().upcast(),
        PieceKind::Blocker(Blocker::Mirror) => WaveMirror::new_alloc().upcast(),
        PieceKind::Beam => WaveBeam::new_alloc().upcast(),
        PieceKind::Building => WaveBuilding::new_alloc().upcast(),
        PieceKind::Plant => WavePlant::new_alloc().upcast(),
        PieceKind::Water | PieceKind::Haze => {
            let mut zone = WaveMedium::new_alloc();
            zone.bind_mut().set_medium((piece.kind == PieceKind::Haze).into());
            zone.upcast()
        }
    };
    node.set("size", &narrow(piece.size()).to_variant());
    node.set_transform(Transform2D::from_angle_origin(narrow(piece.along()).angle(), narrow(piece.centre())));
    node
}

/// The standard looks of `pieces`.
pub fn built_in_looks<'a>(pieces: impl Iterator<Item = &'a Piece>) -> impl Iterator<Item = Look> {
    let names: std::collections::BTreeSet<&str> = pieces.map(|piece| built_in_look(piece.kind)).collect();
    names.into_iter().filter_map(|name| look::scene(None, name))
}

fn look_of(piece: &Node2D, kind: PieceKind, own: Option<&Gd<PackedScene>>) -> Option<Look> {
    let art = skin::around(piece).and_then(|skin| skin.bind().art(Slot::Piece(kind))).filter(|_| own.is_none());
    match art.filter(|art| skin::may_wear(piece, art, || look::is_part_of_one(piece))) {
        Some(art) => look::of_art(&art, if kind == PieceKind::Plant { "eaten_picture" } else { "picture" }),
        None => look::scene(own, built_in_look(kind)),
    }
}

fn put_on(piece: &mut Node, worn: Option<&Look>, shape: Shape) {
    look::wear(piece, worn);
    look::fit(piece, shape.size);
    if let PieceKind::Blocker(blocker) = shape.kind {
        look::badge(piece, blocker.symbol());
    }
}

fn built_in_look(kind: PieceKind) -> &'static str {
    match kind {
        PieceKind::Blocker(Blocker::Wall) => "wall",
        PieceKind::Blocker(Blocker::Absorption) => "absorption_wall",
        PieceKind::Blocker(Blocker::Mirror) => "mirror",
        PieceKind::Water => "water",
        PieceKind::Haze => "haze",
        PieceKind::Beam => "beam",
        PieceKind::Building => "building",
        PieceKind::Plant => "plant",
    }
}

/// Why a piece that is in no chunk would not work.
fn misplaced(piece: &Node, is_secret: bool) -> PackedStringArray {
    let is_loose = piece.get_owner().is_some() && ancestor::<WaveChunk>(piece).is_none();
    let is_by_course =
        is_loose && ancestor::<WaveRun>(piece).is_some_and(|run| !all_under::<WaveCourse>(&run).is_empty());
    needs::listed([
        needs::when(is_by_course, "Move this piece into a chunk's scene. On a course, the runner meets no others."),
        needs::when(is_loose && is_secret, "Put this piece under a WaveChunk, or set Secret to No."),
    ])
}

/// A Rust class can extend only an engine class, so the pieces share their members through this.
macro_rules! piece_class {
    ($(#[doc = $about:tt])+ $class:ident, $kind:expr, $width:tt x $height:tt
        $(, fields { $($field:tt)+ } methods { $($method:tt)+ })?) => {
        $(#[doc = $about])+
        #[derive(GodotClass)]
        #[class(init, tool, base = Node2D)]
        pub struct $class {
            $($($field)+)?
            /// Width and height. Drag its handles in the viewport to change them. The node's rotation and scale apply too.
            #[export(range = (0.0, 2000.0, 1.0, or_greater, hide_slider, suffix = "px"))]
            #[var(set)]
            #[init(val = Vector2::new($width, $height))]
            size: Vector2,
            /// The scene that draws it. Empty means the runner's skin, or else the standard look.
            #[export]
            #[var(set)]
            look: Option<Gd<PackedScene>>,
            /// Turn this off to draw the piece only with your own child nodes.
            #[export]
            #[var(set)]
            #[init(val = true)]
            show_look: bool,
            /// In a chunk, a secret wall is an illusion and secret light is unseen, until the player witnesses, buys a Reveal or shifts to this scale of view.
            #[export(enum = (No, Scale1, Scale2, Scale3, Scale4, Scale5))]
            #[var(set)]
            secret: i64,
            #[init(val = $kind)]
            kind: PieceKind,
            /// Held so that the next piece of this kind need not load it again.
            worn: Option<Look>,
            postponed: bool,
            base: Base<Node2D>,
        }

        #[godot_api]
        impl $class {
            /// The runner reached this piece, for the first time as a wave or as a particle.
            #[signal]
            fn touched(as_wave: bool);

            $($($method)+)?

            #[func]
            fn set_size(&mut self, size: Vector2) {
                let side = |what, side: f32| within(what, side.into(), 0.0..=MAX_EXTENT);
                if accepted::<Self, _>("size", side("the width", size.x).and(side("the height", size.y))).is_some() {
                    self.size = size;
                    look::fit(&mut self.base_mut(), size);
                    loose::changed(self.base().instance_id());
                }
            }

            #[func]
            fn set_secret(&mut self, scale: i64) {
                let checked = within("the scale", scale as f64, 0.0..=SCALES.into());
                if accepted::<Self, _>("secret", checked).is_some() {
                    self.secret = scale;
                }
            }

            #[func]
            fn set_look(&mut self, look: Option<Gd<PackedScene>>) {
                self.look = look;
                self.dress();
            }

            #[func]
            fn set_show_look(&mut self, show: bool) {
                self.show_look = show;
                self.dress();
            }
        }

        #[godot_api]
        impl INode2D for $class {
            fn on_notification(&mut self, what: CanvasItemNotification) {
                handlers::outlive(self, what);
                match what {
                    CanvasItemNotification::ENTER_TREE => {
                        loose::enter(&mut self.base_mut());
                        if !self.postponed && !look::is_worn(&self.base()) {
                            self.dress();
                        }
                    }
                    CanvasItemNotification::EXIT_TREE => loose::exit(self.base().instance_id()),
                    CanvasItemNotification::TRANSFORM_CHANGED | CanvasItemNotification::LOCAL_TRANSFORM_CHANGED => {
                        loose::changed(self.base().instance_id());
                    }
                    _ => {}
                }
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                misplaced(&self.base(), self.secret != 0)
            }

            fn on_validate_property(&self, property: &mut PropertyInfo) {
                if property.property_name == "secret" && !self.kind.can_be_secret() {
                    property.usage = PropertyUsageFlags::NONE;
                }
            }
        }

        #[godot_dyn]
        impl Placeable for $class {
            fn shape(&self) -> Shape {
                Shape { kind: self.kind, size: self.size, secret: self.secret as u8 }
            }

            fn look(&self) -> Option<Look> {
                self.show_look.then(|| look_of(&self.base(), self.kind, self.look.as_ref()))?
            }

            fn postpone_look(&mut self) {
                self.postponed = true;
            }

            fn dress(&mut self) {
                if self.base().is_inside_tree() || look::is_worn(&self.base()) {
                    self.worn = self.look();
                    let (worn, shape) = (self.worn.clone(), self.shape());
                    put_on(&mut self.base_mut(), worn.as_ref(), shape);
                }
            }
        }
    };
}

piece_class! {
    /// A wall. A wave passes if its amplitude suffices for the thickness, and pays by it. A particle divides, at a far higher cost.
    WaveWall, PieceKind::Blocker(Blocker::Wall), 40.0 x 520.0
}

piece_class! {
    /// A wall that drains a wave fast. A particle breaks through cheaply.
    WaveAbsorptionWall, PieceKind::Blocker(Blocker::Absorption), 80.0 x 520.0
}

piece_class! {
    /// A reflection surface. Turn it by up to 45 degrees, and a particle bounces to a new height. A wave crosses and pays for the width.
    WaveMirror, PieceKind::Blocker(Blocker::Mirror), 300.0 x 14.0
}

piece_class! {
    /// Sunlight that charges a particle.
    WaveBeam, PieceKind::Beam, 160.0 x 520.0
}

piece_class! {
    /// A lit building that slowly charges a particle passing before it.
    WaveBuilding, PieceKind::Building, 200.0 x 300.0
}

piece_class! {
    /// A glowing plant that feeds either form, once.
    WavePlant, PieceKind::Plant, 44.0 x 44.0
}

piece_class! {
    /// A zone of water or haze, which changes the runner's speed and a wave's drain.
    WaveMedium, PieceKind::Water, 600.0 x 260.0,
    fields {
        /// Water makes a wave fast and cheap. Haze makes it slow and costly.
        #[export(enum = (Water, Haze))]
        #[var(set)]
        medium: i64,
    }
    methods {
        /// Makes a wave faster than any particle.
        #[constant]
        const MEDIUM_WATER: i64 = 0;
        /// Slows and drains a wave.
        #[constant]
        const MEDIUM_HAZE: i64 = 1;

        #[func]
        fn set_medium(&mut self, medium: i64) {
            let kind = constant("MEDIUM", medium, &[PieceKind::Water, PieceKind::Haze]);
            if let Some(kind) = accepted::<Self, _>("medium", kind) {
                (self.medium, self.kind) = (medium, kind);
                loose::changed(self.base().instance_id());
                self.dress();
            }
        }
    }
}
