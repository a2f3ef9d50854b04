use godot::classes::notify::NodeNotification;
use godot::global::Error;
use godot::prelude::*;
use wavestone_core::Refusal;

use super::book::Book;
use super::{ARRIVALS, MILESTONES};
use crate::storage::{Problem, browser_refusal};
use crate::support::driver::warnings;
use crate::support::input::accepted;
use crate::support::words::say;
use crate::support::{Wire, clock, handlers, in_editor, process_always};

const FOLDER: &str = "user://wavestone";
const SECONDS_BETWEEN_SAVES: f64 = 10.0;
const SECONDS_BETWEEN_ASKING_THE_BROWSER: f64 = 0.5;
/// After every other node, so that a reward and what earned it are saved together.
const LAST: i32 = 1_000_000;

/// Saves and restores the Wavestone nodes under its parent, with no code.
///
/// It loads as its scene opens. It saves at every puzzle, purchase and reward, every 10 seconds, and when the game is paused, left or closed.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct WavestoneSave {
    /// The name of the files in user://wavestone, of letters, digits, - and _. Set another and call [method load_game] to change to it.
    #[export]
    #[init(val = "save".into())]
    file_name: GString,
    /// Properties of your own nodes to save too, from this node's parent, such as "Player:coins".
    #[export]
    properties: Array<NodePath>,
    /// What is wrong, for the player. Empty if all is well.
    #[var(no_set)]
    problem: GString,
    /// What is wrong, as a PROBLEM_ constant.
    #[var(no_set)]
    problem_kind: i64,
    /// The replays of saved ghosts that other rules made. [method WaveRun.replay_info] gives each one's score, and why it cannot be raced.
    #[var(get, no_set)]
    unplayable_ghosts: PhantomVar<PackedStringArray>,
    /// Gone while it is at work, since restoring runs scripts.
    book: Option<Book>,
    wire: Wire,
    seen: (u64, u64),
    saved_at: f64,
    asked_browser_at: f64,
    browser_refuses: bool,
    is_leaving: bool,
    was_paused: bool,
    base: Base<Node>,
}

#[godot_api]
impl WavestoneSave {
    /// All is well.
    #[constant]
    const PROBLEM_NONE: i64 = 0;
    /// A damaged or oversized file, or a part of one, was set aside. Saving goes on.
    #[constant]
    const PROBLEM_SET_ASIDE: i64 = 1;
    /// The save is from a newer version, or cannot be read. It is left as it is, and nothing is saved.
    #[constant]
    const PROBLEM_UNTOUCHABLE: i64 = 2;
    /// The disk or the browser takes nothing. It is tried again at each save.
    #[constant]
    const PROBLEM_UNWRITABLE: i64 = 3;
    /// Another copy of the game has saved. [method load_game] goes on from there; in a browser, reload the page.
    #[constant]
    const PROBLEM_OPEN_ELSEWHERE: i64 = 4;

    /// The nodes have their saved state, or there was none.
    #[signal]
    fn loaded();
    /// Something new was written.
    #[signal]
    fn saved();
    /// [member problem] changed. Show it to the player; play goes on.
    #[signal]
    fn problem_changed(problem: GString);

    /// Saves now, if anything has changed.
    #[func]
    fn save_game(&mut self) -> Error {
        self._gather();
        self.write()
    }

    #[func]
    fn get_unplayable_ghosts(&self) -> PackedStringArray {
        self.book.iter().flat_map(Book::unplayable_ghosts).map(GString::from).collect()
    }

    /// Reads the files anew, and restores every node that they hold.
    #[func]
    fn load_game(&mut self) -> Error {
        let Some(stem) = accepted::<Self, _>("file_name", self.stem()).filter(|_| !in_editor()) else {
            return Error::ERR_INVALID_PARAMETER;
        };
        self.report(None);
        (self.book, self.saved_at) = (Some(Book::open(stem)), clock::now());
        self._gather();
        handlers::emit(&mut self.base_mut(), "loaded", &[]);
        if self.problem_kind == Self::PROBLEM_UNTOUCHABLE { Error::ERR_FILE_UNRECOGNIZED } else { Error::OK }
    }

    #[func]
    fn _gather(&mut self) {
        let (scope, properties) =
            (self.base().get_parent().filter(|scope| scope.is_inside_tree()), self.properties.clone());
        self.seen.0 = ARRIVALS.get();
        let new = self.with_book(|book| scope.map(|scope| book.gather(&scope, &properties)));
        for node in new.flatten().into_iter().flatten().filter(Gd::is_instance_valid) {
            self.wire.join(node.clone(), "ready", self.base().callable("_gather"));
            self.wire.join(node, "tree_exiting", self.base().callable("_on_leaving"));
        }
    }

    /// The first of a scene's nodes to leave has all saved, while they are still whole.
    #[func]
    fn _on_leaving(&mut self) {
        if !std::mem::replace(&mut self.is_leaving, true) {
            self.write();
        }
    }
}

impl WavestoneSave {
    fn stem(&self) -> Result<String, Refusal> {
        let name = self.file_name.to_string();
        let is_plain =
            (1..=64).contains(&name.len()) && name.chars().all(|one| one.is_alphanumeric() || "-_".contains(one));
        let problem = "file_name must be 1 to 64 letters, digits, - or _, and not \"settings\"";
        (is_plain && !name.eq_ignore_ascii_case("settings"))
            .then(|| format!("{FOLDER}/{name}"))
            .ok_or(Refusal::Conflict(problem.to_owned()))
    }

    fn with_book<R>(&mut self, act: impl FnOnce(&mut Book) -> R) -> Option<R> {
        let mut book = self.book.take()?;
        let result = {
            let _lent = self.base_mut();
            act(&mut book)
        };
        let problems = std::mem::take(&mut book.problems);
        // Unless a handler has opened another meanwhile.
        self.book.get_or_insert(book);
        problems.into_iter().for_each(|problem| self.report(Some(problem)));
        Some(result)
    }

    fn write(&mut self) -> Error {
        (self.seen.1, self.saved_at) = (MILESTONES.get(), clock::now());
        match self.with_book(Book::write) {
            None => return Error::ERR_BUSY,
            Some(Ok(false)) => {}
            Some(Ok(true)) => {
                if self.problem_kind == Self::PROBLEM_UNWRITABLE && !self.browser_refuses {
                    self.report(None);
                }
                handlers::emit(&mut self.base_mut(), "saved", &[]);
            }
            Some(Err(problem)) => {
                self.report(Some(problem));
                return Error::ERR_FILE_CANT_WRITE;
            }
        }
        Error::OK
    }

    fn report(&mut self, problem: Option<Problem>) {
        self.problem_kind = match problem {
            None => Self::PROBLEM_NONE,
            Some(Problem::SetAside { .. } | Problem::PartRefused(_)) => Self::PROBLEM_SET_ASIDE,
            Some(Problem::Untouchable(_)) => Self::PROBLEM_UNTOUCHABLE,
            Some(Problem::Unwritable(_)) => Self::PROBLEM_UNWRITABLE,
            Some(Problem::OpenElsewhere) => Self::PROBLEM_OPEN_ELSEWHERE,
        };
        let text = problem.map_or_default(say);
        if std::mem::replace(&mut self.problem, text.clone()) != text {
            handlers::emit(&mut self.base_mut(), "problem_changed", vslice![text]);
        }
    }

    /// A browser stores a file only after it has been written, so its answer comes late.
    fn ask_browser(&mut self) {
        self.asked_browser_at = clock::now();
        let refusal = browser_refusal();
        let did_refuse = std::mem::replace(&mut self.browser_refuses, refusal.is_some());
        if let Some(book) = self.book.as_mut().filter(|_| refusal.is_some()) {
            book.write_again();
        }
        let is_graver = matches!(self.problem_kind, Self::PROBLEM_UNTOUCHABLE | Self::PROBLEM_OPEN_ELSEWHERE);
        if did_refuse != self.browser_refuses && !is_graver {
            self.report(refusal);
        }
    }

    fn frame(&mut self) {
        self.is_leaving = false;
        if clock::now() - self.asked_browser_at >= SECONDS_BETWEEN_ASKING_THE_BROWSER {
            self.ask_browser();
        }
        if self.seen.0 != ARRIVALS.get() {
            self._gather();
        }
        let is_paused = self.base().get_tree_or_null().is_some_and(|tree| tree.is_paused());
        let has_just_paused = !std::mem::replace(&mut self.was_paused, is_paused) && is_paused;
        if has_just_paused || self.seen.1 != MILESTONES.get() || clock::now() - self.saved_at >= SECONDS_BETWEEN_SAVES {
            self.save_game();
        }
    }
}

#[godot_api]
impl INode for WavestoneSave {
    fn on_notification(&mut self, what: NodeNotification) {
        handlers::outlive(self, what);
        match what {
            NodeNotification::READY if !in_editor() => {
                process_always(&mut self.base_mut());
                self.base_mut().set_process_priority(LAST);
                self.load_game();
            }
            NodeNotification::INTERNAL_PROCESS => self.frame(),
            NodeNotification::WM_WINDOW_FOCUS_OUT | NodeNotification::APPLICATION_PAUSED => _ = self.save_game(),
            NodeNotification::EXIT_TREE => self._on_leaving(),
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        warnings(self.stem())
    }
}
