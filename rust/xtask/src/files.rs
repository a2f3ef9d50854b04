//! File operations that are safe to repeat, with errors that name the path.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

pub fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

/// Leaves `folder` existing and empty.
pub fn empty_folder(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(error).with_context(|| format!("cannot clear {}", folder.display()))
        }
        _ => create_folder(folder),
    }
}

pub fn write(file: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    file.parent().map_or(Ok(()), create_folder)?;
    fs::write(file, contents).with_context(|| format!("cannot write {}", file.display()))
}

/// Copies a file, unless `to` already matches. A new file takes the old one's name, because
/// writing into a library that a running editor has mapped would crash that editor.
pub fn replace(from: &Path, to: &Path) -> Result<()> {
    let contents = fs::read(from).with_context(|| format!("cannot read {}", from.display()))?;
    if fs::read(to).is_ok_and(|current| current == contents) {
        return Ok(());
    }
    let incoming = to.with_added_extension(format!("{}.tmp", std::process::id()));
    write(&incoming, contents)?;
    if cfg!(windows) {
        // Windows lets a file in use be renamed, but not overwritten.
        let outgoing = to.with_added_extension("old");
        drop(fs::rename(to, &outgoing).and_then(|()| fs::remove_file(&outgoing)));
    }
    fs::rename(&incoming, to)
        .inspect_err(|_| drop(fs::remove_file(&incoming)))
        .with_context(|| format!("cannot replace {}; close whatever is using it", to.display()))
}

/// Copies a folder's contents, less the entries at the relative paths in `except`.
pub fn copy_folder(from: &Path, to: &Path, except: &[&str]) -> Result<()> {
    let entries = WalkDir::new(from)
        .follow_links(true)
        .into_iter()
        .filter_entry(|entry| !except.iter().any(|path| entry.path() == from.join(path)));
    for entry in entries {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            create_folder(&copy)?;
        } else {
            fs::copy(entry.path(), &copy).with_context(|| format!("cannot copy {}", entry.path().display()))?;
        }
    }
    Ok(())
}

/// Makes `link` lead to `folder`. Only another link, or an empty folder, is ever replaced.
pub fn link_folder(folder: &Path, link: &Path) -> Result<()> {
    let destination = fs::canonicalize(folder)?;
    if fs::canonicalize(link).is_ok_and(|current| current == destination) {
        return Ok(());
    }
    // A junction that could not be made leaves an empty folder behind.
    drop(fs::remove_dir(link));
    if let Ok(existing) = fs::symlink_metadata(link) {
        ensure!(
            existing.is_symlink(),
            "{} should be a link to {}; move it out of the way",
            link.display(),
            folder.display()
        );
        // On a link, this removes the link alone.
        fs::remove_dir_all(link)?;
    }
    link.parent().map_or(Ok(()), create_folder)?;
    #[cfg(unix)]
    let linked = std::os::unix::fs::symlink(folder, link);
    // Unlike a symbolic link, a junction needs no administrator.
    #[cfg(windows)]
    let linked = junction::create(folder, link);
    linked.with_context(|| format!("cannot create the link {}", link.display()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Read;

    #[test]
    fn replacing_leaves_an_open_file_intact() {
        let folder = tempfile::tempdir().unwrap();
        let (built, installed) = (folder.path().join("new"), folder.path().join("bin/old"));
        write(&built, "new").unwrap();
        write(&installed, "old").unwrap();
        let mut in_use = fs::File::open(&installed).unwrap();

        replace(&built, &installed).unwrap();

        let mut still_seen = String::new();
        in_use.read_to_string(&mut still_seen).unwrap();
        assert_eq!(still_seen, "old");
        assert_eq!(fs::read_to_string(&installed).unwrap(), "new");
    }

    #[test]
    fn an_unchanged_file_is_not_touched() {
        let folder = tempfile::tempdir().unwrap();
        let (built, installed) = (folder.path().join("new"), folder.path().join("old"));
        write(&built, "same").unwrap();
        write(&installed, "same").unwrap();
        let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000);
        let file = fs::File::options().write(true).open(&installed).unwrap();
        file.set_modified(long_ago).unwrap();

        replace(&built, &installed).unwrap();

        assert_eq!(installed.metadata().unwrap().modified().unwrap(), long_ago);
    }

    #[test]
    fn a_stale_link_is_redirected_and_its_folder_kept() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new, link] = ["old", "new", "link"].map(|name| folder.path().join(name));
        write(&old.join("file"), "old").unwrap();
        write(&new.join("file"), "new").unwrap();

        for target in [&old, &new, &new] {
            link_folder(target, &link).unwrap();
        }

        assert_eq!(fs::read_to_string(link.join("file")).unwrap(), "new");
        assert!(old.join("file").exists());
    }

    #[test]
    fn a_real_folder_is_never_replaced_by_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let [addon, copy] = ["addon", "copy"].map(|name| folder.path().join(name));
        create_folder(&addon).unwrap();
        write(&copy.join("work"), "unsaved").unwrap();

        let error = link_folder(&addon, &copy).unwrap_err();

        assert!(error.to_string().contains("move it out of the way"));
        assert!(copy.join("work").exists());
    }

    #[test]
    fn an_empty_folder_gives_way_to_the_link() {
        let folder = tempfile::tempdir().unwrap();
        let [addon, link] = ["addon", "link"].map(|name| folder.path().join(name));
        write(&addon.join("file"), "").unwrap();
        create_folder(&link).unwrap();

        link_folder(&addon, &link).unwrap();

        assert!(link.join("file").exists());
    }

    #[test]
    fn a_copy_leaves_out_only_the_named_paths() {
        let folder = tempfile::tempdir().unwrap();
        let [from, to] = ["from", "to"].map(|name| folder.path().join(name));
        write(&from.join("bin/library"), "").unwrap();
        write(&from.join("art/bin/sprite"), "").unwrap();

        copy_folder(&from, &to, &["bin"]).unwrap();

        assert!(!to.join("bin").exists());
        assert!(to.join("art/bin/sprite").exists());
    }
}
