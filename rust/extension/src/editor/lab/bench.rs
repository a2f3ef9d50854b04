//! Runs an experiment on other threads, for the dock and for scripts.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use godot::prelude::*;
use wavestone_core::Refusal;
use wavestone_core::balance::{Game, Lab, Player, Row, Spread};

use super::{reading, sheet};
use crate::support::input::constant;

/// Workers that are stopped and waited for when this is dropped, so that none outlives the library.
struct Experiment {
    lab: Arc<Lab>,
    workers: Vec<JoinHandle<()>>,
}

impl Drop for Experiment {
    fn drop(&mut self) {
        self.lab.cancel();
        self.workers.drain(..).for_each(|worker| drop(worker.join()));
    }
}

/// The balance lab, for tool scripts. It plays a scene's rules with model players. Exported games do not have this class.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct WavestoneLab {
    /// The players, each with the keys name, accuracy (0 to 1), response_seconds and lives.
    #[var]
    #[init(val = standard_players())]
    pub players: VarArray,
    /// The runs that each plays, up to a million. 0 means 40,000 of swipes, or 1,000 of the runner.
    #[var]
    pub runs: i64,
    /// What they play, as a GAME_ constant.
    #[var]
    pub game: i64,
    /// The threads that play. 0 leaves one core free.
    #[var]
    threads: i64,
    experiment: Option<Experiment>,
    pub rows: Vec<Row>,
    /// Why the last experiment has no results. Empty if it has.
    #[var(no_set)]
    pub problem: GString,
}

#[godot_api]
impl WavestoneLab {
    /// The runner if the scene has a [WaveCourse], and otherwise swipes.
    #[constant]
    const GAME_AUTO: i64 = 0;
    /// The crystal alone: one symbol after another, until the lives are gone.
    #[constant]
    const GAME_SWIPES: i64 = 1;
    /// Whole runs on the scene's course.
    #[constant]
    const GAME_RUNNER: i64 = 2;

    /// Starts on the rules of the nodes under a scene's root, and returns at once. If that is false, see [member problem].
    #[func]
    pub fn start(&mut self, scene: Option<Gd<Node>>) -> bool {
        (self.experiment, self.rows) = (None, Vec::new());
        let started = self.prepare(scene).map(|lab| self.experiment = Some(self.staff(Arc::new(lab))));
        self.problem = started.as_ref().err().map_or_default(|refusal| GString::from(&refusal.to_string()));
        started.is_ok()
    }

    /// Stops within a run.
    #[func]
    pub fn cancel(&self) {
        self.experiment.iter().for_each(|experiment| experiment.lab.cancel());
    }

    /// From 0 to 1.
    #[func]
    pub fn progress(&self) -> f64 {
        self.experiment.as_ref().map_or(1.0, |experiment| experiment.lab.progress())
    }

    /// Whether it has ended. Only after this, or [method wait], are there results.
    #[func]
    pub fn poll(&mut self) -> bool {
        let has_ended = self.experiment.iter().flat_map(|experiment| &experiment.workers).all(JoinHandle::is_finished);
        if has_ended {
            self.wait();
        }
        has_ended
    }

    /// Blocks until it has ended.
    #[func]
    fn wait(&mut self) {
        let Some(mut experiment) = self.experiment.take() else { return };
        experiment.workers.drain(..).for_each(|worker| drop(worker.join()));
        match experiment.lab.report() {
            Ok(rows) => self.rows = rows,
            Err(refusal) => self.problem = GString::from(&refusal.to_string()),
        }
    }

    /// One for each player and measure, with the keys player, measure, mean, error and percentiles (10, 25, 50, 75, 90).
    #[func]
    fn results(&self) -> Array<VarDictionary> {
        let results = self.rows.iter().map(|Row { player, measure, spread: Spread { mean, error, percentiles } }| {
            let percentiles = PackedFloat64Array::from(percentiles);
            vdict! { "player" => &**player, "measure" => measure.title(), "mean" => *mean, "error" => *error, "percentiles" => &percentiles }
        });
        results.collect()
    }

    /// The means and their standard errors, as a table of text.
    #[func]
    fn table(&self) -> GString {
        GString::from(&sheet::table(&self.rows))
    }

    /// Saves the results for a spreadsheet, and returns why it could not, or nothing.
    #[func]
    fn save_csv(&self, path: GString) -> GString {
        GString::from(&sheet::save(&path, &[], &self.rows).err().unwrap_or_default())
    }

    fn prepare(&self, scene: Option<Gd<Node>>) -> Result<Lab, Refusal> {
        let scene = scene.ok_or_else(|| Refusal::Conflict("open a scene first".to_owned()))?;
        let game = constant("GAME", self.game, &[reading::fullest_game(&scene), Game::Swipes, Game::Runner])?;
        let usual = if game == Game::Swipes { 40_000 } else { 1000 };
        let players = self.players.iter_shared().map(|player| read_player(&player.try_to().unwrap_or_default()));
        let runs = if self.runs == 0 { usual } else { self.runs };
        Lab::new(reading::setup(&scene, game)?, game, players.collect::<Result<_, _>>()?, runs as f64)
    }

    fn staff(&self, lab: Arc<Lab>) -> Experiment {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let count = usize::try_from(self.threads).ok().filter(|&count| count > 0).unwrap_or(cores - 1).clamp(1, cores);
        let hire = |lab: Arc<Lab>| thread::Builder::new().spawn(move || lab.work()).ok();
        Experiment { workers: std::iter::repeat_n(lab.clone(), count).filter_map(hire).collect(), lab }
    }
}

pub fn standard_players() -> VarArray {
    let players = Player::STANDARD.map(|(name, accuracy, response, lives)| -> VarDictionary {
        vdict! { "name" => name, "accuracy" => accuracy, "response_seconds" => response, "lives" => lives }
    });
    players.iter().map(ToGodot::to_variant).collect()
}

fn read_player(player: &VarDictionary) -> Result<Player, Refusal> {
    let number = |key: &str| player.get_or_nil(key).try_to_relaxed().unwrap_or(f64::NAN);
    let name = player.get("name").map_or_default(|name| name.to_string());
    Player::new(&name, number("accuracy"), number("response_seconds"), number("lives"))
}
