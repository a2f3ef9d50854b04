//! The node that joins the others into one game.

mod driving;
mod ghost;
mod members;
mod node;
mod rules;
mod stage;

pub use ghost::WaveGhost;
pub use members::{Member, Members, attend};
pub use node::WaveRun;
pub use stage::Stage;
