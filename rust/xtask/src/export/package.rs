//! Makes the addon's zip, which needs no Rust.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::libraries::{self, Library};
use super::licences;
use super::toolchain::{self, Needs};
use crate::workspace::Workspace;
use crate::{archive, files};

/// Only a Mac can build these.
const MACOS: [&str; 2] = ["bin/macos/libwavestone.dylib", "bin/macos-editor/libwavestone.dylib"];

/// Builds every library that `brought`, a folder laid out as the addon's `bin`, does not hold.
pub fn run(workspace: &Workspace, brought: Option<&Path>) -> Result<()> {
    let brought = brought.map(libraries_in).transpose()?.unwrap_or_default();
    let to_build: Vec<_> = Library::all().filter(|one| brought.iter().all(|(path, _)| *path != one.path())).collect();
    let mut needs = Needs::default();
    to_build.iter().try_for_each(|library| toolchain::check(library.platform, &mut needs))?;
    needs.ensure_met()?;
    libraries::build(workspace, to_build.iter().copied())?;
    assemble(workspace, to_build.iter().map(|one| (one.path(), one.shelved(workspace))).chain(brought))
}

pub fn zip(workspace: &Workspace) -> PathBuf {
    workspace.root.join("dist").join(concat!("wavestone-", env!("CARGO_PKG_VERSION"), ".zip"))
}

/// Each library is its path within the addon, and its file.
fn assemble(workspace: &Workspace, libraries: impl Iterator<Item = (String, PathBuf)>) -> Result<()> {
    let contents = workspace.target.join("package");
    let addon = contents.join("addons").join("wavestone");
    files::empty_folder(&contents)?;
    files::copy_folder(&workspace.addon(), &addon, &["bin"])?;
    println!();
    for (path, file) in libraries {
        files::replace(&file, &addon.join(&path))?;
        println!("{:>7} KB  {path}", file.metadata()?.len() / 1000);
    }
    licences::write(workspace, &addon.join("third-party"))?;
    let zip = zip(workspace);
    archive::zip_folder(&contents, &zip)?;
    println!("{:>7} KB  {}", zip.metadata()?.len() / 1000, zip.display());
    Ok(())
}

fn known_paths() -> impl Iterator<Item = String> {
    Library::all().map(Library::path).chain(MACOS.map(str::to_owned))
}

/// A misplaced library is refused, or the zip would quietly lack a platform.
fn libraries_in(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let within = |path: &str| path.trim_prefix("bin/").to_owned();
    let mut found = Vec::new();
    for entry in walkdir::WalkDir::new(folder).follow_links(true) {
        let file = entry?.into_path();
        let path = known_paths().find(|path| folder.join(within(path)) == file);
        let is_library = ["dylib", "so", "dll", "wasm"].iter().any(|ending| file.extension() == Some(ending.as_ref()));
        let known = || known_paths().map(|path| within(&path)).collect::<Vec<_>>().join("\n  ");
        ensure!(path.is_some() || !is_library, "{} should be one of\n  {}", file.display(), known());
        found.extend(path.map(|path| (path, file)));
    }
    ensure!(!found.is_empty(), "{} holds no library", folder.display());
    let macs = found.iter().filter(|(path, _)| MACOS.contains(&path.as_str())).count();
    ensure!(macs != 1, "macOS needs both {} in {}", MACOS.map(within).join(" and "), folder.display());
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bring(paths: &[&str]) -> Result<Vec<String>> {
        let folder = tempfile::tempdir()?;
        paths.iter().try_for_each(|path| files::write(&folder.path().join(path), ""))?;
        let mut found: Vec<_> = libraries_in(folder.path())?.into_iter().map(|(path, _)| path).collect();
        found.sort();
        Ok(found)
    }

    #[test]
    fn the_extension_file_names_every_library() {
        let extension = include_str!("../../../../addons/wavestone/wavestone.gdextension");
        known_paths().for_each(|path| assert!(extension.contains(&format!("= \"{path}\"")), "{path}"));
    }

    #[test]
    fn libraries_from_elsewhere_are_found_by_their_folders() {
        let found = bring(&["macos/libwavestone.dylib", "macos-editor/libwavestone.dylib", ".DS_Store"]).unwrap();
        assert_eq!(found, [MACOS[1], MACOS[0]]);
    }

    #[test]
    fn a_misplaced_or_missing_library_is_refused() {
        for (paths, words) in [
            (&["libwavestone.dylib"][..], "should be one of"),
            (&["macos/libwavestone.dylib"], "needs both"),
            (&["notes.txt"], "holds no library"),
        ] {
            assert!(bring(paths).unwrap_err().to_string().contains(words), "{words}");
        }
    }
}
