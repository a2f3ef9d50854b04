//! Chunks, and the endless course made of them.

mod chunk;
mod node;

pub use node::WaveCourse;
