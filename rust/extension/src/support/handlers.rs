//! Outliving a signal's handler that frees the emitter, or a node above it.
//!
//! gdext ends the process if a node is freed in the middle of one of its own calls. So a node that is
//! freed by a handler leaves the tree and loses its children at once, but is itself kept until the frame ends.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use godot::classes::notify::NodeNotification;
use godot::obj::WithBaseField;
use godot::prelude::*;

/// Only the main thread emits. An atomic is cheaper to reach than a thread-local.
static UNDER_WAY: AtomicU32 = AtomicU32::new(0);

/// Emits a signal of `emitter`, which must be lent if it is one of our nodes at work.
pub fn emit(emitter: &mut Object, signal: &str, arguments: &[Variant]) {
    run(|| emitter.emit_signal(signal, arguments));
}

/// Wraps the emitting of every signal.
#[inline]
pub(super) fn run<R>(emit: impl FnOnce() -> R) {
    let outer = UNDER_WAY.load(Relaxed);
    UNDER_WAY.store(outer + 1, Relaxed);
    emit();
    UNDER_WAY.store(outer, Relaxed);
}

/// For the notifications of every node that emits, or that calls one that does.
#[inline]
pub fn outlive<N: WithBaseField<Base: Inherits<Node>>>(node: &mut N, what: impl Into<i32>) {
    if what.into() == i32::from(NodeNotification::PREDELETE) && UNDER_WAY.load(Relaxed) > 0 {
        let mut node = node.base_mut();
        let node = node.upcast_mut::<Node>();
        node.cancel_free();
        node.queue_free();
    }
}
