//! An outside bot's process. Threads of its own serve its pipes, so nothing it does blocks a caller.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver, Sender, SyncSender, TryRecvError},
    },
    thread::{self, JoinHandle},
};

#[cfg(unix)]
use nix::sys::signal::{Signal, killpg};

use super::{
    Foul,
    messages::{LONGEST_LINE, ToBot},
};

/// The most lines of output that a bot may write in one turn. `MOST_BYTES` limits its output and
/// errors together.
const MOST_LINES: usize = 1000;
const MOST_BYTES: usize = 4 * LONGEST_LINE;
/// How many bytes of a bot's last output are kept.
const LAST_BYTES: usize = 2000;
const LAST_LINES: usize = 10;

#[derive(Clone, Default)]
struct Tail(Arc<Mutex<Vec<u8>>>);

impl Tail {
    fn add(&self, bytes: &[u8]) {
        let mut tail = self.0.lock().expect("no holder panics");
        tail.extend(bytes);
        let excess = tail.len().saturating_sub(LAST_BYTES);
        tail.drain(..excess);
    }

    fn lines(&self) -> Vec<String> {
        let tail = self.0.lock().expect("no holder panics");
        let mut lines: Vec<_> = (String::from_utf8_lossy(&tail).lines())
            // A bot's escape codes must not reach a terminal.
            .map(|line| line.replace(char::is_control, " "))
            .filter(|line| !line.trim().is_empty())
            .collect();
        lines.split_off(lines.len().saturating_sub(LAST_LINES))
    }
}

pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Result<Vec<u8>, Foul>>,
    lines: usize,
    bytes: Arc<AtomicUsize>,
    tail: Tail,
    error_reader: Option<JoinHandle<()>>,
    status: Option<ExitStatus>,
}

fn read_lines(output: impl Read, lines: &SyncSender<Result<Vec<u8>, Foul>>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let line = match output.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => return,
            Ok(LONGEST_LINE) => Err(Foul::Flooded),
            Ok(_) => Ok(line),
        };
        if lines.send(line).is_err() {
            return;
        }
    }
}

fn read_errors(mut errors: impl Read, bytes: &AtomicUsize, tail: &Tail) {
    let mut buffer = [0; 8192];
    while let Ok(count @ 1..) = errors.read(&mut buffer) {
        tail.add(&buffer[..count]);
        if bytes.fetch_add(count, Relaxed) + count > MOST_BYTES {
            return;
        }
    }
}

impl Process {
    pub fn start(program: &Path) -> io::Result<Self> {
        // Batch files are refused, since Windows would hand them to its shell.
        let is_script = |ending: &std::ffi::OsStr| {
            ending.eq_ignore_ascii_case("bat") || ending.eq_ignore_ascii_case("cmd")
        };
        if cfg!(windows) && program.extension().is_some_and(is_script) {
            return Err(io::ErrorKind::Unsupported.into());
        }
        // A bare name means a file here, and is not looked for along PATH.
        let mut command = Command::new(std::path::absolute(program)?);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all three were asked for")
        };
        let ((input, to_write), (lines, output)) = (mpsc::channel(), mpsc::sync_channel(16));
        let (bytes, tail, error_reader, status) = Default::default();
        let mut process =
            Self { child, input, output, lines: 0, bytes, tail, error_reader, status };
        let (bytes, tail) = (process.bytes.clone(), process.tail.clone());
        thread::Builder::new().spawn(move || {
            to_write.iter().try_for_each(|line: String| stdin.write_all(line.as_bytes()))
        })?;
        thread::Builder::new().spawn(move || read_lines(stdout, &lines))?;
        process.error_reader =
            Some(thread::Builder::new().spawn(move || read_errors(stderr, &bytes, &tail))?);
        Ok(process)
    }

    /// Sends a message without waiting. If the bot has stopped listening, that shows when no answer
    /// comes.
    pub fn send(&self, message: &ToBot) {
        let line = serde_json::to_string(message).expect("it has nothing but text and numbers");
        let _ = self.input.send(line + "\n");
    }

    /// Returns the next line, if one has come.
    pub fn receive(&mut self) -> Result<Option<Vec<u8>>, Foul> {
        if self.lines > MOST_LINES || self.bytes.load(Relaxed) > MOST_BYTES {
            return Err(Foul::Flooded);
        }
        match self.output.try_recv() {
            Ok(line) => {
                let line = line?;
                self.lines += 1;
                self.bytes.fetch_add(line.len(), Relaxed);
                Ok(Some(line))
            }
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Foul::Crashed),
        }
    }

    /// Adds a line that was not a message to the bot's last output.
    pub fn remember(&self, line: &[u8]) {
        self.tail.add(line);
    }

    pub fn last_output(&self) -> Vec<String> {
        self.tail.lines()
    }

    /// Returns the exit status, or None while the bot runs. On Unix, it also kills any children
    /// that the bot has left behind.
    pub fn status(&mut self) -> Option<ExitStatus> {
        if let Ok(Some(status)) = self.child.try_wait() {
            #[cfg(unix)]
            self.signal(Signal::SIGKILL);
            self.status = Some(status);
        }
        self.status
    }

    /// Returns whether the bot has ended, and all of its standard error has been read.
    pub fn is_gone(&mut self) -> bool {
        self.status().is_some() && self.error_reader.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Resets the limits on output, and on Unix suspends the bot. That gives it no more time than
    /// it is due, and keeps its memory from growing while a game is paused.
    pub fn end_turn(&mut self) {
        #[cfg(unix)]
        self.signal(Signal::SIGSTOP);
        self.lines = 0;
        // A count over the limit is not reset, since the reader of the errors has given up.
        let _ =
            self.bytes.fetch_update(Relaxed, Relaxed, |bytes| (bytes <= MOST_BYTES).then_some(0));
    }

    pub fn begin_turn(&self) {
        #[cfg(unix)]
        self.signal(Signal::SIGCONT);
    }

    /// Signals the bot and its children. It does nothing once the bot has ended, since its id may
    /// have gone to another process.
    #[cfg(unix)]
    fn signal(&self, signal: Signal) {
        if self.status.is_none() {
            let _ = killpg(nix::unistd::Pid::from_raw(self.child.id() as i32), signal);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        self.signal(Signal::SIGKILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
