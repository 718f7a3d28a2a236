//! Running the program under test, so that whatever it does, it ends and leaves nothing behind.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, Write},
    process::{self, Child, Command, ExitStatus},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use wait_timeout::ChildExt;

use crate::{failure::Failure, input::escape};

/// Far more than any right answer takes.
const MOST_OUTPUT: u64 = 1 << 20;
/// Debugging lines are no mistake, unless they would fill the disk.
const MOST_ERRORS: u64 = 1 << 28;
const GLANCE: Duration = Duration::from_millis(10);

/// The program has a process group of its own, which a Ctrl-C at the terminal does not reach.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program {
    words: Vec<OsString>,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    Flooded,
}

impl Program {
    pub fn new(words: &[OsString]) -> Self {
        _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed));
        Self {
            words: words.to_vec(),
        }
    }

    pub fn run(&self, input: &str, timeout: Duration) -> Result<Run, Failure> {
        let broken = |error| Failure::Input(format!("cannot run the program: {error}"));
        let (mut command, [output, errors]) = self.command(input).map_err(broken)?;
        let mut child = command.spawn().map_err(|error| {
            let name = escape(self.words[0].as_encoded_bytes());
            Failure::usage(format!("cannot start \"{name}\": {error}"))
        })?;
        let ending = wait(&mut child, timeout, [&output, &errors]);
        stop(child);
        if IS_INTERRUPTED.load(Relaxed) {
            process::exit(130);
        }
        Ok(Run {
            ending: ending.map_err(broken)?,
            output: start_of(output).map_err(broken)?,
            errors: start_of(errors).map_err(broken)?,
        })
    }

    /// All three streams are files, so neither side ever waits for the other.
    fn command(&self, input: &str) -> io::Result<(Command, [File; 2])> {
        let (mut source, output, errors) = (
            tempfile::tempfile()?,
            tempfile::tempfile()?,
            tempfile::tempfile()?,
        );
        source.write_all(input.as_bytes())?;
        source.rewind()?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(source);
        command
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok((command, [output, errors]))
    }
}

fn wait(child: &mut Child, timeout: Duration, [output, errors]: [&File; 2]) -> io::Result<Ending> {
    let start = Instant::now();
    loop {
        let status = child.wait_timeout(GLANCE.min(timeout))?;
        if output.metadata()?.len() > MOST_OUTPUT || errors.metadata()?.len() > MOST_ERRORS {
            return Ok(Ending::Flooded);
        }
        match status {
            Some(status) if status.success() => return Ok(Ending::Finished),
            Some(status) => return Ok(Ending::Crashed(status)),
            None if start.elapsed() >= timeout || IS_INTERRUPTED.load(Relaxed) => {
                return Ok(Ending::TimedOut);
            }
            None => {}
        }
    }
}

/// Ends the program and all that it started. Each step fails if there is nothing left to end.
fn stop(mut child: Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    }
    _ = child.kill();
    _ = child.wait();
}

fn start_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
