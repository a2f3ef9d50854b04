//! The node that joins the others into one game.

mod members;
mod node;
mod rules;

pub use members::{Member, Members, attend};
pub use node::WaveRun;
