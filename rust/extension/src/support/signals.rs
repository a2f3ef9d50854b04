//! Emitting costs several times what the rules do, so signals that nobody hears are skipped.

use std::rc::Rc;

use godot::prelude::*;
use godot::sys;

use super::direct;

/// The names of a node's signals, each made once.
#[derive(Default)]
pub struct SignalNames(Vec<(&'static str, StringName, Rc<Variant>)>);

impl SignalNames {
    /// The signal's name, if anything is connected to it on `object`.
    #[inline]
    pub fn heard(&mut self, object: sys::GDExtensionObjectPtr, signal: &'static str) -> Option<Rc<Variant>> {
        let index = self.0.iter().position(|(text, ..)| std::ptr::eq(*text, signal)).unwrap_or_else(|| {
            let name = StringName::from(signal);
            self.0.push((signal, name.clone(), Rc::new(name.to_variant())));
            self.0.len() - 1
        });
        let (_, name, as_argument) = &self.0[index];
        // SAFETY: the object is the calling node.
        unsafe { direct::has_connections(object, name) }.then(|| as_argument.clone())
    }
}

/// Emits a signal of a [`Driven`](super::driver::Driven) node. Its handlers may call back into the node.
macro_rules! emit {
    ($node:expr, $signal:literal $(, $argument:expr)*) => {
        if let Some(name) = $node.heard($signal) {
            $crate::support::direct::emit($node, [&name $(, &$argument.to_variant())*]);
        }
    };
}
pub(crate) use emit;
