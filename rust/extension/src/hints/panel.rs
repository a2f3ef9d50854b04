//! Selling hints with no script.

use std::cell::RefCell;

use godot::classes::notify::{ContainerNotification, ControlNotification};
use godot::classes::{Button, IButton, IPanelContainer, PanelContainer};
use godot::prelude::*;
use wavestone_core::hints::{Denial, Grade, HintTier};

use super::HintBank;
use crate::support::input::constant;
use crate::support::nearest::Link;
use crate::support::words::say;
use crate::support::{Wire, handlers, in_editor, needs};

/// Shows the nearest [HintBank]'s balance, and its answer to each [HintOffer] under it. Use hint_panel.tscn.
#[derive(GodotClass)]
#[class(init, tool, base = PanelContainer)]
pub struct HintPanel {
    /// The balance.
    #[var(get, no_set)]
    points: PhantomVar<f64>,
    /// Whether a puzzle is open that takes hints.
    #[var(get, no_set)]
    takes_hints: PhantomVar<bool>,
    /// The last hint for the open puzzle, the reason for the last refusal, or why it takes no hints. It is translated.
    #[var(get, no_set)]
    message: PhantomVar<GString>,
    /// What [member message] is: 0 empty, 1 a hint, 2 a refusal.
    #[var(get, no_set)]
    message_kind: PhantomVar<i64>,
    /// The bank's last answer, whether it refused, and the puzzle that it was about.
    answer: Option<(GString, bool, Variant)>,
    link: RefCell<Link<HintBank>>,
    wire: Wire,
    base: Base<PanelContainer>,
}

#[godot_api]
impl HintPanel {
    /// Empties [member message].
    #[func]
    fn clear(&mut self) {
        self.answer = None;
    }

    #[func]
    fn _on_granted(&mut self, _tier: i64, text: GString) {
        self.answer = Some((text, false, self.puzzle()));
    }

    #[func]
    fn _on_refused(&mut self, _tier: i64, _result: i64, reason: GString) {
        self.answer = Some((reason, true, self.puzzle()));
    }

    #[func]
    fn get_points(&self) -> f64 {
        self.bank().map_or(0.0, |bank| bank.bind().driver.seat.read(|bank| bank.points().into()))
    }

    #[func]
    fn get_takes_hints(&self) -> bool {
        self.bank()
            .is_some_and(|bank| bank.bind().driver.seat.read(|bank| bank.grade().is_some_and(Grade::allows_hints)))
    }

    #[func]
    fn get_message(&self) -> GString {
        self.shown().map_or_default(|(text, _)| text)
    }

    #[func]
    fn get_message_kind(&self) -> i64 {
        self.shown().filter(|answer| !answer.0.is_empty()).map_or(0, |answer| 1 + i64::from(answer.1))
    }

    /// A bank may have come since it last looked.
    #[func]
    fn _listen(&mut self) {
        self.link.take();
        self.wire.cut();
        for (signal, handler) in [("hint_granted", "_on_granted"), ("hint_refused", "_on_refused")] {
            if let Some(bank) = self.bank() {
                self.wire.join(bank.upcast(), signal, self.base().callable(handler));
            }
        }
    }
}

impl HintPanel {
    fn bank(&self) -> Option<Gd<HintBank>> {
        self.link.borrow_mut().nearest(&self.to_gd().upcast())
    }

    fn puzzle(&self) -> Variant {
        self.bank().map_or_default(|bank| bank.get("puzzle"))
    }

    /// The message, and whether it is a refusal.
    fn shown(&self) -> Option<(GString, bool)> {
        let fresh = self.answer.clone().filter(|answer| answer.2 == self.puzzle());
        let forbidden =
            || self.bank().filter(|bank| bank.bind().forbids_hints()).map(|_| (say(Denial::Forbidden.reason()), true));
        fresh.map(|(text, refused, _)| (text, refused)).or_else(forbidden)
    }
}

#[godot_api]
impl IPanelContainer for HintPanel {
    fn on_notification(&mut self, what: ContainerNotification) {
        if in_editor() {
            return;
        }
        if what == ContainerNotification::POST_ENTER_TREE {
            crate::runner::actions::ensure_for_menus();
            self._listen();
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        needs::listed([needs::parts(&self.base(), "hud/hint_panel.tscn"), needs::companion::<HintBank>(&self.base())])
    }
}

/// A button that buys one tier of hint from the nearest [HintBank].
#[derive(GodotClass)]
#[class(init, tool, base = Button)]
pub struct HintOffer {
    /// What it buys, as a TIER_ constant of [HintBank].
    #[export(enum = (Nudge, Direction, Reveal, SolutionStep, FullSolve, SlowTime, Fallacy))]
    tier: i64,
    /// It hides while the open [HintPuzzle] has no such hint.
    #[export]
    hides_when_empty: bool,
    /// What it would cost now.
    #[var(get, no_set)]
    price: PhantomVar<f64>,
    /// 0 if it costs too much or the puzzle takes no hints, 1 if it can be bought, and 2 if it is free.
    #[var(get, no_set)]
    standing: PhantomVar<i64>,
    link: RefCell<Link<HintBank>>,
    base: Base<Button>,
}

#[godot_api]
impl HintOffer {
    #[func]
    fn get_price(&self) -> f64 {
        self.offer().map_or(0.0, |(bank, tier)| bank.bind().driver.seat.read(|bank| bank.price(tier).into()))
    }

    #[func]
    fn get_standing(&self) -> i64 {
        let points =
            self.offer().map_or(0.0, |(bank, _)| bank.bind().driver.seat.read(|bank| f64::from(bank.points())));
        match self.get_price() {
            _ if self.offer().is_some_and(|(bank, _)| bank.bind().forbids_hints()) => 0,
            0.0 => 2,
            price => (price <= points).into(),
        }
    }

    #[func]
    fn _buy(&mut self) {
        // A bank may have come since it last looked.
        self.link.take();
        let (bank, tier) = (self.bank(), self.tier);
        let panel = crate::support::ancestor::<HintPanel>(&self.base());
        let _lent = self.base_mut();
        panel.map(|mut panel| panel.call("_listen", &[]));
        bank.map(|mut bank| bank.call("request_hint", vslice![tier]));
    }

    fn is_on_show(&self) -> bool {
        self.base().get_parent_control().is_none_or(|parent| parent.is_visible_in_tree())
    }

    fn bank(&self) -> Option<Gd<HintBank>> {
        self.link.borrow_mut().nearest(&self.to_gd().upcast())
    }

    fn offer(&self) -> Option<(Gd<HintBank>, HintTier)> {
        self.bank().zip(constant("TIER", self.tier, &HintTier::ALL).ok())
    }
}

#[godot_api]
impl IButton for HintOffer {
    fn on_notification(&mut self, what: ControlNotification) {
        handlers::outlive(self, what);
        if in_editor() {
            return;
        }
        match what {
            ControlNotification::ENTER_TREE => _ = self.link.take(),
            ControlNotification::READY => {
                let (buy, hides) = (self.base().callable("_buy"), self.hides_when_empty);
                let mut button = self.base_mut();
                if !button.is_connected("pressed", &buy) {
                    button.connect("pressed", &buy);
                }
                button.set_process_internal(hides);
            }
            ControlNotification::INTERNAL_PROCESS if self.is_on_show() => {
                let is_empty = self.offer().is_some_and(|(bank, tier)| bank.bind().lacks(tier));
                self.base_mut().set_visible(!is_empty);
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        needs::listed([needs::companion::<HintBank>(&self.base())])
    }
}
