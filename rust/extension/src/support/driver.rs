//! The clock, the event queue and the snapshots of every node that has rules.

use std::rc::Rc;

use godot::global::Error;
use godot::obj::{Bounds, WithBaseField, bounds};
use godot::prelude::*;
use wavestone_core::{GameTime, Refusal, Snapshot, Timed};

use super::crowd::{self, Step};
use super::input::{accepted, constant};
use super::names::Names;
use super::seat::Seat;
use super::signals::SignalNames;
use super::{in_editor, stored_text, tuning};

/// Handlers that answer a signal by causing it again would otherwise hang the game.
const MAX_EVENTS_FROM_HANDLERS: usize = 100_000;

/// A list of events.
pub trait Queue: Default {
    fn count(&self) -> usize;
}

impl<Event> Queue for Vec<Event> {
    fn count(&self) -> usize {
        self.len()
    }
}

type Events<N> = <<N as Driven>::Part as Timed>::Events;

pub struct Driver<P: Timed> {
    pub seat: Seat<P>,
    /// Waiting to be announced.
    pub events: P::Events,
    pub manual: bool,
    pub names: Names,
    /// Kept while the node is in the [`crowd`].
    pub step: Option<Step>,
    signals: SignalNames,
    /// An empty queue to swap in, so that announcing allocates nothing. It is gone while that goes on.
    spare: Option<P::Events>,
    edits_seen: u64,
    /// What is wrong with its rules, so that an edit of some other Resource does not report it again.
    pub refusal: Option<Box<Refusal>>,
}

impl<P: Timed<Events: Queue>> Driver<P> {
    pub fn new(seat: Seat<P>) -> Self {
        Self {
            seat,
            events: P::Events::default(),
            manual: false,
            names: Names::default(),
            step: None,
            signals: SignalNames::default(),
            spare: Some(P::Events::default()),
            edits_seen: 0,
            refusal: None,
        }
    }
}

/// A node over a part of the core.
pub trait Driven:
    WithBaseField<Base: Inherits<Node> + Inherits<Object>> + Inherits<Node> + Bounds<Declarer = bounds::DeclUser>
{
    type Part: Timed<Events: Queue> + Snapshot;

    fn driver(&mut self) -> &mut Driver<Self::Part>;

    /// Hands the node's `rules` to its part, or refuses and changes nothing.
    fn retune(&mut self) -> Result<(), Refusal>;

    /// Turns `events` into signals, leaving it empty.
    fn announce(&mut self, events: &mut Events<Self>);

    /// Queues the events that tell views of a state that was restored, not played.
    fn restored(&mut self);

    /// Gathers what the coming step needs from the scene.
    fn prepare(&mut self) {}

    /// Brings the scene up to date with the part.
    fn show(&mut self) {}

    /// Whether time is spent by some other node.
    fn is_driven_by_run(&mut self) -> bool {
        self.driver().seat.run().is_some()
    }

    /// What each frame does to the node in the [`crowd`]. `None` if it keeps its own time.
    fn step(&mut self) -> Option<Step> {
        Some(crowd::spending(self))
    }

    /// Whether time that it is given is dropped.
    fn stands_still(&self) -> bool {
        false
    }

    /// Reads or changes the part under its current rules.
    #[inline]
    fn part<R>(&mut self, act: impl FnOnce(&mut Self::Part) -> R) -> R {
        self.follow_edits();
        self.driver().seat.with(act)
    }

    /// Changes the part, and then tells what happened.
    #[inline]
    fn act<R>(&mut self, act: impl FnOnce(&mut Self::Part, &mut Events<Self>) -> R) -> R {
        let result = self.change(act);
        self.flush();
        result
    }

    /// Changes the part, and leaves its events for [`Self::flush`].
    #[inline]
    fn change<R>(&mut self, act: impl FnOnce(&mut Self::Part, &mut Events<Self>) -> R) -> R {
        self.follow_edits();
        let Driver { seat, events, .. } = self.driver();
        seat.with(|part| act(part, events))
    }

    #[inline]
    fn flush(&mut self) {
        self.show();
        if self.driver().events.count() > 0 {
            self.announce_all();
        }
    }

    /// Only the outermost call announces, so that a handler's own events come after those that it is hearing of.
    fn announce_all(&mut self) {
        let Some(mut batch) = self.driver().spare.take() else { return };
        let mut allowance = MAX_EVENTS_FROM_HANDLERS + self.driver().events.count();
        while self.driver().events.count() > 0 {
            std::mem::swap(&mut batch, &mut self.driver().events);
            if let Some(left) = allowance.checked_sub(batch.count()) {
                allowance = left;
                self.announce(&mut batch);
            } else {
                godot_error!("{}: signal handlers keep causing the signals that they handle.", Self::class_id());
                batch = Events::<Self>::default();
            }
        }
        self.driver().spare = Some(batch);
    }

    /// The signal's name, if anything is connected to it.
    #[inline]
    fn heard(&mut self, signal: &'static str) -> Option<Rc<Variant>> {
        let object = self.base_field().obj_sys();
        self.driver().signals.heard(object, signal)
    }

    #[inline]
    fn follow_edits(&mut self) {
        let edits = tuning::edits();
        if std::mem::replace(&mut self.driver().edits_seen, edits) != edits {
            let result = self.retune();
            if in_editor() {
                self.base_mut().upcast_mut::<Node>().update_configuration_warnings();
            } else if std::mem::replace(&mut self.driver().refusal, result.clone().err().map(Box::new))
                != self.driver().refusal
            {
                accepted::<Self, _>("rules", result);
            }
        }
    }

    /// Spends `time`, stopping at each event so that handlers act at that moment.
    fn spend(&mut self, mut time: GameTime) {
        while !self.stands_still() {
            self.prepare();
            self.act(|part, events| part.advance(&mut time, events));
            if time == GameTime::ZERO || self.is_driven_by_run() {
                break;
            }
        }
    }

    fn advance_by(&mut self, seconds: f64) {
        let time = if self.is_driven_by_run() {
            Err(Refusal::Conflict("this node is part of a WaveRun, so call advance() on that".to_owned()))
        } else {
            GameTime::from_seconds(seconds)
        };
        if let Some(time) = accepted::<Self, _>("advance", time) {
            self.spend(time);
        }
    }

    fn choose_update_mode(&mut self, mode: i64) {
        if let Some(manual) = accepted::<Self, _>("update_mode", constant("UPDATE", mode, &[false, true])) {
            self.driver().manual = manual;
            crowd::review(self);
        }
    }

    fn restore_from(&mut self, text: &GString) -> Error {
        let text = stored_text(text);
        if accepted::<Self, _>("restore", self.part(|part| part.restore(&text))).is_none() {
            return Error::ERR_INVALID_DATA;
        }
        self.restored();
        self.flush();
        Error::OK
    }
}

/// Registers the methods of a [`Driven`] node, whose `rules` field holds a `$rules`, along with those
/// that all such nodes have. It wraps the block, since gdext finds a property's accessors only there.
macro_rules! driven_api {
    ($rules:ident, impl $node:ident { $($member:tt)* }) => {
        #[godot_api]
        impl $node {
            $($member)*

            /// Time passes by itself. It is game time, so it obeys pause and the time scale.
            #[constant]
            const UPDATE_AUTO: i64 = 0;
            /// Time passes only through [method advance].
            #[constant]
            const UPDATE_MANUAL: i64 = 1;

            /// Lets time pass, at most a day in one call.
            #[func]
            fn advance(&mut self, seconds: f64) {
                self.advance_by(seconds);
            }

            /// Everything that playing has changed, as text for [method restore]. The rules are not in it.
            #[func]
            fn snapshot(&mut self) -> GString {
                GString::from(&self.part(|part| wavestone_core::Snapshot::snapshot(part)))
            }

            /// Returns to the state of a [method snapshot]. A refused text changes nothing.
            #[func]
            fn restore(&mut self, text: GString) -> godot::global::Error {
                self.restore_from(&text)
            }

            #[func]
            fn get_update_mode(&self) -> i64 {
                self.driver.manual.into()
            }

            #[func]
            fn set_update_mode(&mut self, mode: i64) {
                self.choose_update_mode(mode);
            }

            #[func]
            fn set_rules(&mut self, rules: Option<Gd<$rules>>) {
                // Kept even if refused, so that a scene does not lose rules that only need a fix.
                (self.rules, self.driver.refusal) = (rules, None);
                $crate::support::tuning::note_edit();
                self.follow_edits();
            }
        }
    };
}
pub(crate) use driven_api;

/// A refusal as a warning in the editor's scene tree.
pub fn warnings<V>(checked: Result<V, Refusal>) -> PackedStringArray {
    checked.err().map(|refusal| GString::from(&format!("Fix this: {refusal}."))).into_iter().collect()
}
