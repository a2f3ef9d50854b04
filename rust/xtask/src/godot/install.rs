//! Keeps one copy of Godot in the build folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{debian, official};
use crate::files;

/// Returns the path of the Godot in `folder`, installing it first if need be.
pub fn install_once(folder: &Path) -> Result<PathBuf> {
    unless_finished(folder, || match debian::codename() {
        Some(codename) => debian::install(&codename, folder),
        None => official::install(folder),
    })
}

/// The receipt is written last and holds the program's full path. An install that was
/// interrupted, or moved (which breaks Debian's), is thus done again.
fn unless_finished(folder: &Path, install: impl FnOnce() -> Result<PathBuf>) -> Result<PathBuf> {
    folder.parent().map_or(Ok(()), files::create_folder)?;
    let lock_file = folder.with_extension("lock");
    let lock = File::create(&lock_file).with_context(|| format!("cannot write {}", lock_file.display()))?;
    lock.lock()?;

    let receipt = folder.join("installed.txt");
    if let Ok(program) = fs::read_to_string(&receipt).map(PathBuf::from)
        && program.starts_with(folder)
        && program.is_file()
    {
        return Ok(program);
    }
    eprintln!("Found no Godot 4.5 or later; installing one in {}", folder.display());
    files::empty_folder(folder)?;
    let program = install()?;
    files::write(&receipt, program.to_string_lossy().as_bytes())?;
    Ok(program)
}

#[cfg(test)]
mod tests {
    use super::*;
    use anyhow::bail;

    fn install_saying(folder: &Path, contents: &str) -> String {
        let program = unless_finished(folder, || {
            files::write(&folder.join("godot"), contents)?;
            Ok(folder.join("godot"))
        });
        fs::read_to_string(program.unwrap()).unwrap()
    }

    #[test]
    fn a_finished_install_is_reused() {
        let target = tempfile::tempdir().unwrap();
        let folder = target.path().join("godot");
        install_saying(&folder, "first");
        assert_eq!(install_saying(&folder, "second"), "first");
    }

    #[test]
    fn an_interrupted_install_is_cleared_and_done_again() {
        let target = tempfile::tempdir().unwrap();
        let folder = target.path().join("godot");
        let interrupted = unless_finished(&folder, || {
            files::write(&folder.join("godot"), "half")?;
            files::write(&folder.join("leftover"), "")?;
            bail!("interrupted")
        });
        assert!(interrupted.is_err());
        assert_eq!(install_saying(&folder, "whole"), "whole");
        assert!(!folder.join("leftover").exists());
    }

    #[test]
    fn an_install_copied_from_elsewhere_is_done_again() {
        let target = tempfile::tempdir().unwrap();
        let [old, new] = ["old", "new"].map(|name| target.path().join(name));
        install_saying(&old, "first");
        files::copy_folder(&old, &new, &[]).unwrap();
        assert_eq!(install_saying(&new, "second"), "second");
    }
}
