//! The Memory Maze: walk to its heart while it fades behind you, then back in the dark.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Game, Keys, Limits, Reading, Readings, TICK, Terms, Turn, eased, number};
use crate::{DVec2, Dice};

const MAX_CELLS: usize = 8 * 5;
/// In the order of a cell's bits.
const WAYS: [((i32, i32), &str); 4] =
    [((0, -1), "Go up."), ((1, 0), "Go right."), ((0, 1), "Go down."), ((-1, 0), "Go left.")];
const FADE_SECONDS: f64 = 1.6;

type Cell = (i32, i32);

#[derive(Clone, Copy, Default)]
struct Room {
    /// A bit for each of [`WAYS`] that is open.
    doors: u8,
    /// The room before it on the way from the exit, and how many steps that way is.
    back: Option<Cell>,
    steps: u32,
    /// How far it has faded. It begins to once it has been left.
    faded: Option<f64>,
}

pub(super) struct MemoryMaze {
    size: Cell,
    rooms: Vec<Room>,
    exit: Cell,
    heart: Cell,
    limits: (u32, f64),
    at: Cell,
    shown: DVec2,
    returning: bool,
}

impl MemoryMaze {
    /// The most winding of a few, since a long straight passage is nothing to remember.
    pub fn new(terms: &Terms, dice: &mut Dice) -> Self {
        let first = Self::dug(terms, dice);
        (1..terms.count(3, 10))
            .map(|_| Self::dug(terms, dice))
            .fold(first, |best, maze| if maze.choices() > best.choices() { maze } else { best })
    }

    /// The corners and forks on the way to the heart.
    fn choices(&self) -> usize {
        const STRAIGHT: [u8; 2] = [0b0101, 0b1010];
        self.way_out(self.heart).filter(|&cell| !STRAIGHT.contains(&self.room(cell).doors)).count()
    }

    fn dug(terms: &Terms, dice: &mut Dice) -> Self {
        let size = (terms.count(5, 8) as i32, terms.count(4, 5) as i32);
        let exit = (0, dice.random_range(0..size.1));
        let (rooms, limits) = (vec![Room::default(); (size.0 * size.1) as usize], (terms.count(6, 3), 120.0));
        let mut maze = Self { size, rooms, exit, heart: exit, limits, at: exit, shown: point(exit), returning: false };
        let mut path = vec![exit];
        while let Some(&cell) = path.last() {
            let is_new = |&way: &usize| maze.index(beside(cell, way)).is_some_and(|index| maze.rooms[index].doors == 0);
            let Some(&way) = (0..4).filter(is_new).collect::<Vec<_>>().choose(dice) else {
                path.pop();
                continue;
            };
            maze.room_mut(cell).doors |= 1 << way;
            let next = beside(cell, way);
            *maze.room_mut(next) =
                Room { doors: 1 << ((way + 2) % 4), back: Some(cell), steps: path.len() as u32, faded: None };
            path.push(next);
        }
        let wanted = terms.count(8, 17);
        maze.heart = maze.cells().min_by_key(|&cell| maze.room(cell).steps.abs_diff(wanted)).unwrap_or(exit);
        maze
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = self.size;
        (0..width * height).map(move |index| (index % width, index / width))
    }

    fn index(&self, (x, y): Cell) -> Option<usize> {
        ((0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)).then(|| (y * self.size.0 + x) as usize)
    }

    fn room(&self, cell: Cell) -> Room {
        self.rooms[self.index(cell).unwrap_or(0)]
    }

    fn room_mut(&mut self, cell: Cell) -> &mut Room {
        let index = self.index(cell).unwrap_or(0);
        &mut self.rooms[index]
    }

    fn way_out(&self, from: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(from), |&cell| self.room(cell).back)
    }

    /// The way to take now, as an index of [`WAYS`].
    fn way(&self) -> Option<usize> {
        let inwards = self.way_out(self.heart).find(|&cell| !self.returning && self.room(cell).back == Some(self.at));
        let next = inwards.or(self.room(self.at).back)?;
        (0..4).find(|&way| beside(self.at, way) == next)
    }
}

impl Game for MemoryMaze {
    fn limits(&self) -> Limits {
        Limits { strikes: self.limits.0, seconds: self.limits.1 }
    }

    fn tick(&mut self, turn: &mut Turn) {
        for faded in self.rooms.iter_mut().filter_map(|room| room.faded.as_mut()) {
            *faded = (*faded + TICK / FADE_SECONDS).min(1.0);
        }
        self.shown = DVec2::new(eased(self.shown.x, self.at.0.into()), eased(self.shown.y, self.at.1.into()));
        let Some((way, is_fresh)) =
            turn.step.and_then(|(step, is_fresh)| Some((WAYS.iter().position(|way| way.0 == step)?, is_fresh)))
        else {
            return;
        };
        if self.room(self.at).doors & (1 << way) == 0 {
            // A key that is still held at the end of a passage is no mistake.
            if is_fresh && self.returning {
                turn.strike();
            }
            return turn.cues.extend(is_fresh.then_some("bump"));
        }
        self.room_mut(self.at).faded.get_or_insert(0.0);
        self.at = beside(self.at, way);
        turn.cues.push("step");
        if self.at == if self.returning { self.exit } else { self.heart } {
            turn.score(std::mem::replace(&mut self.returning, true));
            if turn.outcome.is_some() {
                self.shown = point(self.at);
            }
            self.rooms.iter_mut().for_each(|room| _ = room.faded.get_or_insert(0.0));
        }
    }

    fn progress(&self) -> f64 {
        let share = (f64::from(self.room(self.at).steps) / f64::from(self.room(self.heart).steps.max(1))).min(1.0);
        if self.returning { 1.0 - share / 2.0 } else { share / 2.0 }
    }

    fn prompt(&self) -> &'static str {
        if self.returning {
            "Now go back the way that you came."
        } else {
            "Walk to the fragment, and remember the way."
        }
    }

    fn readings(&self) -> Readings {
        let route: Vec<Cell> =
            self.way_out(if self.returning && self.at != self.exit { self.at } else { self.heart }).collect();
        let mut rooms: Vec<[f64; 4]> = self
            .cells()
            .map(|cell| {
                [
                    self.room(cell).doors.into(),
                    1.0 - self.room(cell).faded.unwrap_or(0.0),
                    route.contains(&cell).into(),
                    0.0,
                ]
            })
            .collect();
        rooms.resize(MAX_CELLS, [0.0; 4]);
        vec![
            ("grid", Reading::Point(point(self.size))),
            ("rooms", Reading::Rows(rooms)),
            ("walker", Reading::Point(self.shown)),
            ("exit", Reading::Point(point(self.exit))),
            ("heart", Reading::Point(point(self.heart))),
            number("returning", self.returning),
        ]
    }

    fn guide(&self, _: Keys) -> Keys {
        self.way().map_or_default(|way| Keys::stepping(WAYS[way].0.0, WAYS[way].0.1))
    }

    fn tips(&self) -> Option<[&'static str; 2]> {
        Some([
            "Say the turns to yourself as you go.",
            "The way back is the same turns, last first and each reversed. Witnessing gives a glimpse.",
        ])
    }

    fn aids(&self) -> [&'static str; 2] {
        ["For a few seconds, stones mark the way.", "From here on, stones mark the way."]
    }

    fn next_step(&self) -> Option<String> {
        self.way().map(|way| WAYS[way].1.to_owned())
    }
}

fn beside((x, y): Cell, way: usize) -> Cell {
    (x + WAYS[way].0.0, y + WAYS[way].0.1)
}

fn point((x, y): Cell) -> DVec2 {
    DVec2::new(x.into(), y.into())
}
