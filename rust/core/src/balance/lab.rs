//! Shares an experiment out among any number of threads, with the same result.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rand::SeedableRng;

use super::{Played, Player, Row, running, swiping};
use crate::crystal::Crystal;
use crate::run::{Run, Setup};
use crate::{Dice, Refusal, within};

/// The most players in one experiment.
pub const MAX_PLAYERS: usize = 8;
/// The most runs of each.
pub const MAX_RUNS: usize = 1_000_000;

/// What the players play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Game {
    /// The crystal alone, with lives.
    Swipes,
    /// The whole run, on its course.
    Runner,
}

impl Game {
    /// In the order of their constants.
    pub const ALL: [Self; 2] = [Self::Swipes, Self::Runner];

    /// Runs that one new player plays in a row. A runner's director and bank carry over among them.
    fn sitting(self) -> usize {
        if self == Self::Swipes { 2000 } else { 20 }
    }
}

/// An experiment, and what has been played of it.
#[derive(Debug)]
pub struct Lab {
    setup: Setup,
    game: Game,
    players: Vec<Player>,
    runs: usize,
    /// Proving the chunks takes a while, so the first worker does it.
    run: OnceLock<Result<Run, Refusal>>,
    /// Player by player.
    sittings: Vec<OnceLock<Vec<Played>>>,
    taken: AtomicUsize,
    cancelled: AtomicBool,
}

impl Lab {
    /// Each of `players` is to play `runs` runs.
    pub fn new(setup: Setup, game: Game, players: Vec<Player>, runs: f64) -> Result<Self, Refusal> {
        within("the number of players", players.len() as f64, 1.0..=MAX_PLAYERS as f64)?;
        let runs = within("runs", runs, 1.0..=MAX_RUNS as f64)? as usize;
        let sittings = vec![OnceLock::new(); players.len() * runs.div_ceil(game.sitting())];
        let (run, taken, cancelled) = Default::default();
        Ok(Self { setup, game, players, runs, run, sittings, taken, cancelled })
    }

    /// Plays until nothing is left, or until it is cancelled. Call it on each thread that should help.
    pub fn work(&self) {
        let proved = || if self.game == Game::Runner { self.setup.proved() } else { self.setup.without_course() };
        let Ok(game) = self.run.get_or_init(proved) else { return };
        let each = self.sittings.len() / self.players.len();
        while let index = self.taken.fetch_add(1, Relaxed)
            && index < self.sittings.len()
            && let Some(played) = self.sit(game, &self.players[index / each], index % each)
        {
            self.sittings[index].get_or_init(|| played);
        }
    }

    /// Has every worker stop after the run that it is playing.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.sittings.iter().filter_map(OnceLock::get).count() as f64 / self.sittings.len() as f64
    }

    /// A row for each player and measure, once all has been played.
    pub fn report(&self) -> Result<Vec<Row>, Refusal> {
        self.run.get().map_or(Ok(()), |run| run.as_ref().map(drop).map_err(Refusal::clone))?;
        let sittings: Option<Vec<_>> = self.sittings.iter().map(OnceLock::get).collect();
        let sittings = sittings.ok_or_else(|| Refusal::Conflict("it was cancelled".to_owned()))?;
        let by_player = self.players.iter().zip(sittings.chunks(sittings.len() / self.players.len()));
        Ok(by_player.flat_map(|(player, own)| Row::all(&player.name, self.game, own)).collect())
    }

    /// Every player gets the same dice, as does the same player after an edit, so that less of a difference is luck.
    fn sit(&self, game: &Run, player: &Player, number: usize) -> Option<Vec<Played>> {
        let mut dice = Dice::seed_from_u64(number as u64);
        let count = self.game.sitting().min(self.runs - number * self.game.sitting());
        let (runs, mut played) = ((0..count).take_while(|_| !self.cancelled.load(Relaxed)), Vec::with_capacity(count));
        if self.game == Game::Swipes {
            let (mut crystal, mut events): (Crystal, _) = (game.crystal.clone(), Vec::new());
            played.extend(runs.map(|_| swiping::play(&mut crystal, player, &mut dice, &mut events)));
        } else {
            let mut run = running::sit_down(game, &mut dice);
            played.extend(runs.map(|_| running::play(&mut run, player, &mut dice)));
        }
        (played.len() == count).then_some(played)
    }
}
