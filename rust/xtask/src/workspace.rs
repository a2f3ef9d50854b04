//! Where the checkout and its build folder are.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process;

pub struct Workspace {
    pub root: PathBuf,
    /// Cargo's build folder: `target/`, unless the user has moved it.
    pub target: PathBuf,
}

impl Workspace {
    /// Asks Cargo at run time, since a cached xtask may have been built in another checkout.
    pub fn locate() -> Result<Self> {
        let json = process::stdout(cargo().args(["metadata", "--no-deps", "--format-version=1"]))?;
        let metadata: serde_json::Value = serde_json::from_str(&json)?;
        let folder = |key: &str| {
            metadata[key].as_str().map(PathBuf::from).with_context(|| format!("`cargo metadata` gave no {key}"))
        };
        Ok(Self { root: folder("workspace_root")?, target: folder("target_directory")? })
    }

    pub fn addon(&self) -> PathBuf {
        self.root.join("addons").join("wavestone")
    }

    pub fn game(&self) -> PathBuf {
        self.root.join("godot-project")
    }

    pub fn tests(&self) -> PathBuf {
        self.root.join("tests")
    }
}

/// Cargo, as the user would run it.
pub fn cargo() -> Command {
    let mut cargo = Command::new("cargo");
    // `cargo run` describes xtask in these. Build scripts watch them, and would rebuild.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(name);
        }
    }
    cargo
}
