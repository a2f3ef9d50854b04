//! Runs other programs, with errors that name them.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

/// Runs a program on the user's terminal.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| cannot_start(command))?;
    ensure!(status.success(), "{} failed ({status})", name(command));
    Ok(())
}

/// Runs a program silently and returns what it printed.
pub fn stdout(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| cannot_start(command))?;
    ensure!(
        output.status.success(),
        "{} failed ({}): {}",
        name(command),
        output.status,
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// All that a program printed, on both streams and without colours, and how it ended.
pub struct Transcript {
    pub lines: Vec<String>,
    /// `None` when it was stopped at its time limit.
    pub status: Option<ExitStatus>,
}

/// Runs a program for at most `limit`, handing each line to `on_line` as it comes.
pub fn record(mut command: Command, limit: Duration, on_line: impl Fn(&str)) -> Result<Transcript> {
    let (reader, writer) = io::pipe()?;
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    let mut child = command.spawn().with_context(|| cannot_start(&command))?;
    // The command holds the pipe's writing end, and the reader would never see it close.
    drop(command);

    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(reader).split(b'\n').map_while(Result::ok).try_for_each(|line| sender.send(line))
    });

    let deadline = Instant::now() + limit;
    let mut lines = Vec::new();
    let status = loop {
        let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
            child.kill()?;
            child.wait()?;
            break None;
        };
        match receiver.recv_timeout(time_left) {
            Ok(bytes) => {
                let line = strip_ansi_escapes::strip_str(String::from_utf8_lossy(&bytes));
                on_line(&line);
                lines.push(line);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break Some(child.wait()?),
        }
    };
    Ok(Transcript { lines, status })
}

fn name(command: &Command) -> String {
    let program = Path::new(command.get_program());
    let file_name = program.file_name().unwrap_or(program.as_os_str());
    format!("`{}`", file_name.display())
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start `{}`", command.get_program().display())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn record_script(script: &str, limit: Duration) -> Transcript {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]);
        record(shell, limit, |_| {}).unwrap()
    }

    #[test]
    fn both_streams_are_recorded_in_order_without_colours() {
        let script = r"echo one; printf '\033[1;31mtwo\033[0m\r\n' >&2; printf three; exit 3";
        let transcript = record_script(script, Duration::from_secs(60));
        assert_eq!(transcript.lines, ["one", "two", "three"]);
        assert_eq!(transcript.status.unwrap().code(), Some(3));
    }

    #[test]
    fn the_time_limit_stops_silent_and_chatty_programs() {
        for script in ["exec sleep 60", "while :; do echo again; done"] {
            let transcript = record_script(script, Duration::from_millis(100));
            assert!(transcript.status.is_none(), "{script}");
        }
    }
}
