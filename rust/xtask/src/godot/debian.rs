//! Unpacks Debian's Godot with the libraries it needs. Needs no root and changes nothing outside
//! its folder.

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::{files, process};

/// The first suite with Godot 4.5 or later.
const SUITE: &str = "forky";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";
const EDITOR: &str = "godot";
/// Debian's Linux export template: the name of both the package and its program.
pub const RELEASE_TEMPLATE: &str = "godot-template-release";
/// The machine's own graphics driver draws, so these large packages are left out.
const DRIVER_PACKAGES: &[&str] = &["libllvm", "libz3", "mesa-"];

/// The release's codename, if this machine runs Debian itself rather than a derivative.
pub fn codename() -> Option<String> {
    let os_release = fs::read_to_string("/etc/os-release").ok()?;
    let field = |key: &str| {
        let value = os_release.lines().find_map(|line| line.strip_prefix(key))?;
        Some(value.trim_matches('"').to_owned())
    };
    (field("ID=")? == "debian").then(|| field("VERSION_CODENAME="))?
}

pub fn install(codename: &str, folder: &Path) -> Result<PathBuf> {
    let state = tempfile::tempdir_in(folder)?;
    for package in download(codename, state.path())? {
        process::run(Command::new("dpkg-deb").arg("-x").arg(package).arg(folder))?;
    }
    bind_to_own_libraries(folder)?;
    Ok(folder.join("usr/bin").join(EDITOR))
}

fn download(codename: &str, state: &Path) -> Result<Vec<PathBuf>> {
    let format = "$(RELEASE) $(COMPONENT) $(REPO_URI)";
    let list_sources = ["indextargets", "--no-release-info", "--format", format];
    let sources = process::stdout(Command::new("apt-get").args(list_sources))?;
    let mirror = pick_mirror(&sources, codename)
        .context("apt's sources name no Debian mirror; add one to /etc/apt/sources.list")?;

    eprintln!("Fetching Godot and its libraries from Debian {SUITE}");
    let settings = write_apt_settings(mirror, state)?;
    let downloads = state.join("downloads");
    files::create_folder(&downloads)?;
    let apt = |verb: &str| {
        let mut apt = Command::new("apt-get");
        apt.current_dir(&downloads).arg("-c").arg(&settings).arg(verb);
        apt
    };
    process::run(apt("update").arg("-qq"))?;
    let wanted = [EDITOR, RELEASE_TEMPLATE, "patchelf"];
    let plan = process::stdout(apt("install").arg("--simulate").args(wanted))?;
    process::run(apt("download").arg("-qq").args(packages_in(&plan)))?;
    fs::read_dir(&downloads)?.map(|entry| Ok(entry?.path())).collect()
}

/// Other vendors' sources use Debian's suite names too, so the likeliest one is taken.
fn pick_mirror<'a>(sources: &'a str, codename: &str) -> Option<&'a str> {
    let suites = [codename, "sid", "unstable", "testing", "stable", "oldstable"];
    let candidates = sources.lines().filter_map(|line| {
        let (suite, uri) = line.split_once(" main ")?;
        let rank = suites.iter().position(|known| *known == suite)?;
        Some(((!uri.contains("debian"), rank), uri))
    });
    candidates.min_by_key(|(rank, _)| *rank).map(|(_, uri)| uri)
}

/// Gives apt a private view in which nothing is installed, so that it plans every dependency.
/// The machine's proxy settings still apply; its hooks, which maintain system folders, do not.
fn write_apt_settings(mirror: &str, state: &Path) -> Result<PathBuf> {
    let source = format!("deb [signed-by={KEYRING}] {mirror} {SUITE} main\n");
    files::write(&state.join("sources.list"), source)?;
    files::write(&state.join("status"), "")?;
    files::create_folder(&state.join("lists/partial"))?;
    files::create_folder(&state.join("archives/partial"))?;
    let settings = state.join("apt.conf");
    let state = state.display();
    let text = format!(
        r#"#clear APT::Update;
#clear APT::Architectures;
APT::Update::Error-Mode "any";
APT::Default-Release "";
APT::Install-Recommends "false";
APT::Sandbox::User "root";
Acquire::Languages "none";
Acquire::Retries "3";
Dir::Cache "{state}";
Dir::State "{state}";
Dir::State::Status "{state}/status";
Dir::Etc::SourceList "{state}/sources.list";
Dir::Etc::SourceParts "/dev/null";
Dir::Etc::Preferences "/dev/null";
Dir::Etc::PreferencesParts "/dev/null";
"#
    );
    files::write(&settings, text)?;
    Ok(settings)
}

fn packages_in(plan: &str) -> impl Iterator<Item = &str> {
    plan.lines()
        .filter_map(|line| line.strip_prefix("Inst ")?.split(' ').next())
        .filter(|name| !DRIVER_PACKAGES.iter().any(|driver| name.starts_with(driver)))
}

/// A launcher script would not do, because the editor starts its own program to run a scene.
fn bind_to_own_libraries(folder: &Path) -> Result<()> {
    let libraries = folder.join(format!("usr/lib/{ARCH}-linux-gnu"));
    let loader = libraries.join(match ARCH {
        "x86_64" => "ld-linux-x86-64.so.2",
        "aarch64" => "ld-linux-aarch64.so.1",
        _ => bail!("Debian's Godot cannot be unpacked for {ARCH}"),
    });
    let search_path = std::env::join_paths([libraries.clone(), libraries.join("pulseaudio"), folder.join("usr/lib")])?;
    let programs = [EDITOR, RELEASE_TEMPLATE].map(|name| folder.join("usr/bin").join(name));
    // The unpacked patchelf needs the newer C library as much as Godot does.
    let patchelf = || {
        let mut command = Command::new(&loader);
        command.arg("--library-path").arg(&libraries);
        command.arg(folder.join("usr/bin/patchelf"));
        command
    };
    process::run(patchelf().arg("--set-interpreter").arg(&loader).args(&programs))?;
    // PulseAudio's library has a search path of its own, which would hide the program's.
    let pulse = Some(libraries.join("libpulse.so.0")).filter(|library| library.exists());
    process::run(patchelf().args(["--force-rpath", "--set-rpath"]).arg(search_path).args(&programs).args(pulse))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mirror_is_debians_and_not_another_vendors() {
        let sources = "stable main https://browser.example/deb/\n\
                       bookworm stable https://containers.example/debian/\n\
                       bookworm-security main http://mirror.example/debian-security/\n\
                       bookworm main http://mirror.example/debian/";
        let mirror = pick_mirror(sources, "bookworm");
        assert_eq!(mirror, Some("http://mirror.example/debian/"));
    }

    #[test]
    fn a_mirror_may_be_listed_by_alias_or_not_at_all() {
        let sources = "testing main http://cache.example/";
        assert_eq!(pick_mirror(sources, "forky"), Some("http://cache.example/"));
        assert_eq!(pick_mirror("", "forky"), None);
    }

    #[test]
    fn the_plan_yields_packages_without_graphics_drivers() {
        let plan = "Reading package lists...\n\
                    Inst libc6 (2.42-1 Debian:testing [amd64])\n\
                    Inst libllvm21 (1:21.1.8 Debian:testing [amd64])\n\
                    Inst godot (4.6.3+ds-2 Debian:testing [amd64])\n\
                    Conf godot (4.6.3+ds-2 Debian:testing [amd64])";
        assert_eq!(packages_in(plan).collect::<Vec<_>>(), ["libc6", "godot"]);
    }
}
