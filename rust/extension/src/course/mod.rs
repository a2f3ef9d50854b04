//! Chunks, and the endless course made of them.

mod chunk;
mod node;
mod secrets;
mod shelf;

pub use node::WaveCourse;
