//! Installs Godot's official release.

use std::env::consts::{ARCH, OS};
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha512};

const RELEASES: &str = "https://github.com/godotengine/godot/releases/download";
const RELEASE: &str = "4.6.3-stable";
const CHECKSUMS: &str = "SHA512-SUMS.txt";
const LARGEST_DOWNLOAD: u64 = 1 << 30;

/// A release's archive for one kind of machine, and the program inside it.
struct Build {
    archive: String,
    program: String,
}

impl Build {
    fn for_machine(os: &str, arch: &str) -> Result<Self> {
        let named = |ending: &str| format!("Godot_v{RELEASE}_{ending}");
        // On Windows, only the console program passes the log on.
        let (archive, program) = match (os, arch) {
            ("linux", "x86_64") => ("linux.x86_64.zip", named("linux.x86_64")),
            ("linux", "aarch64") => ("linux.arm64.zip", named("linux.arm64")),
            ("windows", "x86_64") => ("win64.exe.zip", named("win64_console.exe")),
            ("macos", _) => ("macos.universal.zip", "Godot.app/Contents/MacOS/Godot".into()),
            _ => bail!("no official build is known for {os} on {arch}"),
        };
        Ok(Self { archive: named(archive), program })
    }
}

pub fn install(folder: &Path) -> Result<PathBuf> {
    #[allow(deprecated, reason = "a public download needs no post-quantum secrecy")]
    let cryptography = rustls::crypto::ring::default_provider();
    // This fails only if a provider is already in place.
    drop(cryptography.install_default());
    let release = format!("{RELEASES}/{RELEASE}");
    install_from(&release, &Build::for_machine(OS, ARCH)?, folder)
}

fn install_from(release: &str, build: &Build, folder: &Path) -> Result<PathBuf> {
    let Build { archive, program } = build;
    let checksums = String::from_utf8(fetch(&format!("{release}/{CHECKSUMS}"))?)?;
    let published = checksums
        .lines()
        .filter_map(|line| line.split_once(' '))
        .find_map(|(checksum, name)| (name.trim() == archive).then_some(checksum))
        .with_context(|| format!("{CHECKSUMS} does not list {archive}"))?;

    let bytes = fetch(&format!("{release}/{archive}"))?;
    ensure!(
        hex::encode(Sha512::digest(&bytes)) == published,
        "{archive} does not match its published checksum; run the command again"
    );
    zip::ZipArchive::new(Cursor::new(bytes))
        .and_then(|mut zip| zip.extract(folder))
        .with_context(|| format!("cannot unpack {archive}"))?;
    let installed = folder.join(program);
    ensure!(installed.is_file(), "{archive} does not hold {program}");
    Ok(installed)
}

fn fetch(url: &str) -> Result<Vec<u8>> {
    eprintln!("Fetching {url}");
    ureq::get(url)
        .config()
        .timeout_connect(Some(Duration::from_secs(30)))
        .timeout_global(Some(Duration::from_hours(1)))
        .build()
        .call()
        .and_then(|response| {
            let body = response.into_body().into_with_config();
            body.limit(LARGEST_DOWNLOAD).read_to_vec()
        })
        .with_context(|| format!("cannot download {url}; check the connection and try again"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;
    use std::{fs, thread};

    fn build() -> Build {
        Build::for_machine("linux", "x86_64").unwrap()
    }

    fn archive() -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let options = zip::write::SimpleFileOptions::default().unix_permissions(0o755);
        zip.start_file(build().program, options).unwrap();
        zip.write_all(b"the engine").unwrap();
        zip.finish().unwrap().into_inner()
    }

    fn checksums_for(archive: &[u8]) -> String {
        let checksum = hex::encode(Sha512::digest(archive));
        format!("00  another.zip\n{checksum}  {}\n", build().archive)
    }

    fn response(body: impl AsRef<[u8]>) -> Vec<u8> {
        let length = body.as_ref().len();
        let head = format!("HTTP/1.1 200 OK\r\nContent-Length: {length}\r\n\r\n");
        [head.as_bytes(), body.as_ref()].concat()
    }

    /// Installs from a loopback server. It replies in raw bytes, so that a reply can be cut short.
    fn install_served(checksums: &str, archive_reply: Vec<u8>, folder: &Path) -> Result<PathBuf> {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let release = format!("http://{}/release", listener.local_addr().unwrap());
        let replies = [(CHECKSUMS.to_owned(), response(checksums)), (build().archive, archive_reply)];
        thread::spawn(move || {
            for (name, reply) in replies {
                let (mut stream, _) = listener.accept().unwrap();
                let lines = BufReader::new(&stream).lines().map(Result::unwrap);
                let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
                assert_eq!(request[0], format!("GET /release/{name} HTTP/1.1"));
                stream.write_all(&reply).unwrap();
            }
        });
        install_from(&release, &build(), folder)
    }

    fn refusal(checksums: &str, archive_reply: Vec<u8>) -> String {
        let folder = tempfile::tempdir().unwrap();
        let error = install_served(checksums, archive_reply, folder.path()).unwrap_err();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
        format!("{error:#}")
    }

    #[test]
    fn a_release_that_matches_its_checksum_is_unpacked() {
        let folder = tempfile::tempdir().unwrap();
        let program = install_served(&checksums_for(&archive()), response(archive()), folder.path()).unwrap();
        assert_eq!(fs::read_to_string(&program).unwrap(), "the engine");
        #[cfg(unix)]
        assert!(which::which(&program).is_ok(), "it is not executable");
    }

    #[test]
    fn a_wrong_checksum_is_refused() {
        let error = refusal(&checksums_for(b"something else"), response(archive()));
        assert!(error.contains("does not match its published"), "{error}");
    }

    #[test]
    fn a_truncated_download_is_refused() {
        let mut reply = response(archive());
        reply.truncate(reply.len() - 20);
        let error = refusal(&checksums_for(&archive()), reply);
        assert!(error.contains("cannot download"), "{error}");
    }

    #[test]
    fn an_archive_without_a_published_checksum_is_refused() {
        let error = refusal("00  another.zip\n", response(archive()));
        assert!(error.contains("does not list"), "{error}");
    }

    #[test]
    fn a_missing_archive_is_reported_with_its_status() {
        let not_found = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n";
        let error = refusal(&checksums_for(&archive()), not_found.to_vec());
        assert!(error.contains("404"), "{error}");
    }
}
