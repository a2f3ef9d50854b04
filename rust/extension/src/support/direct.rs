//! The few engine calls made for each event or each frame of a node. gdext's lazy tables look a
//! method up by name on every call, which takes several times as long as these methods do.

use std::mem::MaybeUninit;

use godot::classes::CanvasItem;
use godot::obj::WithBaseField;
use godot::prelude::*;
use godot::sys::{self, GodotFfi};

use super::handlers;

/// The engine's function `$caller`, and a method for it to call, found once. `$hash` is Godot's
/// checksum of the method's signature, which it keeps valid across versions.
macro_rules! method {
    ($caller:ident: $kind:ty, $class:ident::$method:ident, $hash:literal) => {{
        thread_local! {
            static FOUND: ($kind, sys::GDExtensionMethodBindPtr) =
                (sys::interface_fn!($caller), look_up(stringify!($class), stringify!($method), $hash));
        }
        FOUND.with(|found| *found)
    }};
}

/// Calls a method of `$object`, which must be a living `$class`. The arguments and the result must fit the signature.
macro_rules! call {
    ($object:expr, $class:ident::$method:ident($($argument:expr),*), $hash:literal, $result:ty) => {{
        let (call, method) = method!(object_method_bind_ptrcall: sys::GDExtensionInterfaceObjectMethodBindPtrcall, $class::$method, $hash);
        let arguments: &[sys::GDExtensionConstTypePtr] = &[$($argument.sys()),*];
        let mut result = <$result>::default();
        call(method, $object, arguments.as_ptr(), result.sys_mut());
        result
    }};
}

fn look_up(class: &str, method: &str, hash: i64) -> sys::GDExtensionMethodBindPtr {
    let (class, method) = (StringName::from(class), StringName::from(method));
    // SAFETY: both names outlive the call.
    unsafe { sys::interface_fn!(classdb_get_method_bind)(class.string_sys(), method.string_sys(), hash) }
}

/// # Safety
/// `object` must be alive.
#[inline]
pub unsafe fn has_connections(object: sys::GDExtensionObjectPtr, signal: &StringName) -> bool {
    // SAFETY: the caller's promise.
    unsafe { call!(object, Object::has_connections(signal), 2_619_796_661, bool) }
}

/// `signal` is its name and then its arguments. The handlers may call back into `node`.
#[inline]
pub fn emit<const N: usize>(node: &mut impl WithBaseField, signal: [&Variant; N]) {
    let (call, method) = method!(object_method_bind_call: sys::GDExtensionInterfaceObjectMethodBindCall, Object::emit_signal, 4_047_867_050);
    let (object, signal) = (node.base_field().obj_sys(), signal.map(Variant::var_sys));
    let (mut result, mut error) = (MaybeUninit::<Variant>::uninit(), sys::default_call_error());
    let _lent = node.base_mut();
    // SAFETY: an instance's base lives as long as it does. The result is an integer, which needs no dropping.
    handlers::run(|| unsafe {
        call(method, object, signal.as_ptr(), N as i64, result.as_mut_ptr().cast(), &raw mut error)
    });
}

#[inline]
pub fn position(node: &impl WithBaseField<Base = Node2D>) -> Vector2 {
    // SAFETY: an instance's base lives as long as it does.
    unsafe { call!(node.base_field().obj_sys(), Node2D::get_position(), 3_341_600_327, Vector2) }
}

#[inline]
pub fn set_position(node: &mut impl WithBaseField<Base = Node2D>, position: Vector2) {
    let object = node.base_field().obj_sys();
    // SAFETY: as above.
    unsafe {
        let is_told = call!(object, CanvasItem::is_local_transform_notification_enabled(), 36_873_697, bool);
        let _lent = is_told.then(|| node.base_mut());
        call!(object, Node2D::set_position(position), 743_155_724, ());
    }
}

/// From the space of `node`'s parent to the canvas. `parent` is that node, if it is a [`CanvasItem`].
#[inline]
pub fn parent_transform(node: &impl WithBaseField<Base = Node2D>, parent: Option<&Gd<CanvasItem>>) -> Transform2D {
    let Some(parent) = parent.filter(|parent| parent.is_instance_valid()) else { return Transform2D::IDENTITY };
    // SAFETY: as above, and the parent was just found to be alive.
    unsafe {
        match call!(node.base_field().obj_sys(), CanvasItem::is_set_as_top_level(), 36_873_697, bool) {
            true => Transform2D::IDENTITY,
            false => call!(parent.obj_sys(), CanvasItem::get_global_transform(), 3_814_499_831, Transform2D),
        }
    }
}
