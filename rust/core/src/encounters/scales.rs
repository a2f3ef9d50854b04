//! The Scale Breaker: five nested dials, tree to galaxy. Each turns the next, and the galaxy turns the tree.
//!
//! One link turns its dial two notches at a time, and a dial has four or eight. So whatever is left
//! over doubles with each lap, and setting each dial in turn, round and round, always ends with all five upright.

use rand::RngExt;

use super::{Game, Keys, Limits, Reading, Readings, Terms, Turn, eased, number};
use crate::Dice;

const DIALS: usize = 5;
const NAMES: [&str; DIALS] = ["Tree", "Valley", "Planet", "Star", "Galaxy"];
/// The turns for which the prompt only explains the keys.
const TURNS_TO_LEARN: u32 = 8;

#[derive(Clone)]
struct Dials {
    notches: i32,
    /// How far the next dial goes when this one goes a notch.
    links: [i32; DIALS],
    /// Not wrapped, so that a view can turn smoothly.
    turned: [i32; DIALS],
}

impl Dials {
    fn turn(&mut self, dial: usize, way: i32) {
        self.turned[dial] += way;
        self.turned[(dial + 1) % DIALS] += way * self.links[dial];
    }

    /// The first dial from `start` on that is not upright, and the shorter way to turn it.
    fn next_from(&self, start: usize) -> Option<(usize, i32)> {
        let mut all =
            (start..start + DIALS).map(|dial| (dial % DIALS, self.turned[dial % DIALS].rem_euclid(self.notches)));
        all.find(|&(_, off)| off != 0).map(|(dial, off)| (dial, if off * 2 > self.notches { 1 } else { -1 }))
    }

    fn turns_to_solve(mut self) -> u32 {
        let (mut at, mut turns) = (0, 0);
        while let Some((dial, way)) = self.next_from(at) {
            self.turn(dial, way);
            (at, turns) = (dial, turns + 1);
        }
        turns
    }
}

pub(super) struct ScaleBreaker {
    dials: Dials,
    shown: [f64; DIALS],
    chances: u32,
    turns: u32,
    most_turns: u32,
    selected: usize,
    last_turned: usize,
}

impl ScaleBreaker {
    pub fn new(terms: &Terms, dice: &mut Dice) -> Self {
        let notches = if terms.hardness() > 0.8 { 8 } else { 4 };
        let mut links = [0; DIALS].map(|_| if dice.random_bool(terms.between(0.0, 0.5)) { -1 } else { 1 });
        links[dice.random_range(0..DIALS as u32) as usize] *= 2;
        let dials = Dials { notches, links, turned: [0; DIALS].map(|_| dice.random_range(1..notches)) };
        let most_turns = dials.clone().turns_to_solve() * 2 + terms.count(60, 25);
        let shown = dials.turned.map(f64::from);
        Self { dials, shown, chances: terms.count(4, 3), turns: 0, most_turns, selected: 0, last_turned: 0 }
    }

    fn upright(&self) -> usize {
        self.dials.turned.iter().filter(|&&turned| turned % self.dials.notches == 0).count()
    }
}

impl Game for ScaleBreaker {
    fn limits(&self) -> Limits {
        Limits { strikes: self.chances, seconds: 240.0 }
    }

    fn tick(&mut self, turn: &mut Turn) {
        match turn.step.map(|(step, _)| step).or(turn.pressed.shift.then_some((0, -1))) {
            Some((0, way)) => {
                self.selected = (self.selected as i32 - way).rem_euclid(DIALS as i32) as usize;
                turn.cues.push(if way < 0 { "outward" } else { "inward" });
            }
            Some((way, _)) => {
                self.dials.turn(self.selected, way);
                (self.turns, self.last_turned) = (self.turns + 1, self.selected);
                turn.cues.push("dial");
            }
            None => {}
        }
        self.shown = std::array::from_fn(|dial| eased(self.shown[dial], self.dials.turned[dial].into()));
        match (turn.pressed.wave, self.upright() == DIALS) {
            (true, true) => turn.score(true),
            (true, false) => turn.strike(),
            (false, is_solved) => turn.outcome = (self.turns >= self.most_turns && !is_solved).then_some(false),
        }
    }

    fn progress(&self) -> f64 {
        self.upright() as f64 / (DIALS + 1) as f64
    }

    fn prompt(&self) -> &'static str {
        match self.upright() {
            DIALS => "One line through every scale. Press Wave, and break it.",
            _ if self.turns < TURNS_TO_LEARN => "Choose a scale and turn it, until all five needles point up.",
            _ if self.turns * 2 < self.most_turns => "Each turns the next one out, and the galaxy turns the tree.",
            _ => "Set each in turn, outwards, and then go round again.",
        }
    }

    fn readings(&self) -> Readings {
        let Dials { notches, links, turned } = self.dials;
        let dials = (0..DIALS).map(|dial| {
            [
                self.shown[dial] / f64::from(notches),
                links[dial].into(),
                (turned[dial] % notches == 0).into(),
                (dial == self.selected).into(),
            ]
        });
        vec![
            ("dials", Reading::Rows(dials.collect())),
            number("notches", notches),
            number("selected", self.selected as f64),
            ("selected_name", Reading::Text(NAMES[self.selected].to_owned())),
            number("turns_left", self.most_turns.saturating_sub(self.turns)),
        ]
    }

    fn guide(&self, held: Keys) -> Keys {
        match self.dials.next_from(self.last_turned) {
            None => Keys::wave(!held.wave),
            Some((dial, way)) if dial == self.selected => Keys::stepping(way, 0),
            Some(_) => Keys::stepping(0, -1),
        }
    }
}
