use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use wavestone_core::hints::{Bank, Grade, HintTier};
use wavestone_core::{Name, Refusal};

use super::HintBank;
use super::book::HintPage;
use crate::director::BossDirector;
use crate::encounters::BossGame;
use crate::support::driver::{Driven, warnings};
use crate::support::input::{accepted, constant};
use crate::support::nearest::nearest;
use crate::support::{ancestor, handlers, in_editor};

/// The difficulty of a puzzle that is played with no director.
const USUAL_DIFFICULTY: f64 = 0.7;

/// Makes its scene a puzzle: it opens it in the nearest [HintBank], supplies its hints, and reports to the nearest [BossDirector].
///
/// Connect your scene's signals to [method solve] and [method fail].
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct HintPuzzle {
    /// Tells it from other puzzles. Empty means the name of its scene's file.
    #[export]
    pub id: StringName,
    /// Its name, for a [BossStage]'s card. Empty means its id in words.
    #[export]
    pub title: GString,
    /// What it pays, and whether it takes hints, as a GRADE_ constant of [HintBank].
    #[export(enum = (Easy, Medium, Hard, Boss, Elite, Meta))]
    pub grade: i64,
    /// Its hints. Empty means its page in the bank's book, if there is one. Under a [BossGame], they reword the game's own.
    #[export]
    hints: Option<Gd<HintPage>>,
    /// It begins as its scene appears. Off, call [method begin].
    #[export]
    #[init(val = true)]
    pub begins_by_itself: bool,
    /// Whether it has begun and is not yet solved.
    #[var(no_set)]
    is_open: bool,
    /// How hard the director wants it, from 0 to 1. It is lower after three failures.
    #[var(get, no_set)]
    difficulty: PhantomVar<f64>,
    /// A [BossStage] reports an encounter to the director itself.
    pub is_encounter: bool,
    /// Practice pays nothing, and takes no hints.
    pub is_practice: bool,
    /// The points that solving it brought.
    pub paid: f64,
    /// The puzzle of a run that this one has interrupted.
    interrupted: Option<(Name, Grade)>,
    /// It was open as it left the tree, and so begins again when it is back.
    left_open: bool,
    base: Base<Node>,
}

#[godot_api]
impl HintPuzzle {
    /// It was solved, and has paid.
    #[signal]
    fn solved();
    /// An attempt failed. It stays open.
    #[signal]
    fn failed();

    /// Makes it the puzzle that hints are bought for.
    #[func]
    fn begin(&mut self) {
        let Some((id, grade)) = accepted::<Self, _>("begin", self.checked()) else { return };
        self.is_open = true;
        let Some(mut bank) = self.bank() else { return };
        let mut bank = bank.bind_mut();
        let is_elite = bank.driver.seat.run().map(|run| run.borrow().is_elite());
        let open = bank.driver.seat.read(|bank| bank.puzzle().cloned().zip(bank.grade()));
        if let Some(open) = open.filter(|open| open.0 != id && is_elite.is_some()) {
            self.interrupted = Some(open);
        }
        let grade = if is_elite == Some(true) && grade.allows_hints() { Grade::Elite } else { grade };
        accepted::<Self, _>("begin", bank.part(|bank| bank.begin_puzzle(id, grade)));
        bank.source = Some(self.to_gd());
    }

    /// Pays for it and closes it. Unless it is open, nothing happens.
    #[func]
    pub fn solve(&mut self) {
        if self.is_open {
            self.begin();
            self.is_open = false;
            if let Some(bank) = self.bank() {
                let points = || f64::from(bank.bind().driver.seat.read(Bank::points));
                // An achievement that this earns pays within the same call.
                let pay = bank
                    .bind()
                    .driver
                    .seat
                    .read(|bank| bank.grade().map_or(0.0, |grade| bank.rules.reward(grade).into()));
                let (before, lent) = (points(), self.base_mut());
                bank.clone().upcast::<Node>().call("complete_puzzle", &[]);
                drop(lent);
                self.paid = (points() - before).min(pay);
            }
            self.leave();
            self.report(true);
            handlers::emit(&mut self.base_mut(), "solved", &[]);
        }
    }

    /// Counts a failed attempt. Unless it is open, nothing happens.
    #[func]
    pub fn fail(&mut self) {
        if self.is_open {
            self.report(false);
            handlers::emit(&mut self.base_mut(), "failed", &[]);
        }
    }

    #[func]
    pub fn get_difficulty(&self) -> f64 {
        let of = |director: Gd<BossDirector>| {
            director.bind().driver.seat.read(|director| director.difficulty_for(&self.own_id()))
        };
        nearest(&self.to_gd().upcast()).filter(|_| !self.is_practice).map_or(USUAL_DIFFICULTY, of)
    }
}

impl HintPuzzle {
    pub fn own_id(&self) -> String {
        let of_scene =
            || self.base().get_owner().unwrap_or(self.to_gd().upcast()).get_scene_file_path().get_file().get_basename();
        if self.id.is_empty() { of_scene().to_string() } else { self.id.to_string() }
    }

    /// Closes it unsolved.
    pub fn withdraw(&mut self) {
        if std::mem::take(&mut self.is_open) {
            self.leave();
        }
    }

    /// Its own hint: `None` if it has no source of them, and `Some(None)` if that has nothing to show.
    pub(super) fn hint(&self, tier: HintTier, index: u32) -> Option<Option<String>> {
        let of_page = || self.hints.as_ref().map(|page| page.bind().text(tier, index));
        // A standard game knows whether there is such a hint. A page only rewords it.
        let of_game = ancestor::<BossGame>(&self.base()).map(|game| game.bind().bout.hint(tier));
        of_game.map(|own| own.map(|own| of_page().flatten().unwrap_or(own))).or_else(of_page)
    }

    fn checked(&self) -> Result<(Name, Grade), Refusal> {
        Ok((Name::new("id", &self.own_id())?, constant("GRADE", self.grade, &Grade::ALL)?))
    }

    fn bank(&self) -> Option<Gd<HintBank>> {
        nearest(&self.to_gd().upcast()).filter(|_| !self.is_practice)
    }

    fn report(&mut self, solved: bool) {
        let director =
            nearest::<BossDirector>(&self.to_gd().upcast()).filter(|_| !self.is_practice && !self.is_encounter);
        let id = StringName::from(&self.own_id());
        let _lent = self.base_mut();
        director.map(|director| director.upcast::<Node>().call("report_puzzle", vslice![id, solved]));
    }

    /// Gives the bank back to the run that it interrupted, if any.
    fn leave(&mut self) {
        let (id, interrupted) = (self.own_id(), self.interrupted.take());
        let Some(mut bank) = self.bank() else { return };
        bank.bind_mut().part(|bank: &mut Bank| {
            if bank.puzzle().is_none_or(|open| **open == *id) {
                bank.leave_puzzle();
                // It was open before, so there is room for it.
                let _ = interrupted.map(|(id, grade)| bank.begin_puzzle(id, grade));
            }
        });
    }
}

#[godot_api]
impl INode for HintPuzzle {
    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
        match what {
            NodeNotification::READY if self.begins_by_itself && !in_editor() => self.begin(),
            NodeNotification::POST_ENTER_TREE if std::mem::take(&mut self.left_open) => self.begin(),
            NodeNotification::EXIT_TREE => {
                self.left_open = self.is_open;
                self.withdraw();
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        warnings(self.checked())
    }
}
