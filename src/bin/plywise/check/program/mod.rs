//! Running the program under test, so that whatever it does, it ends and leaves nothing behind.

mod hints;
mod processes;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod start;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod watch;

use std::{
    cell::{Cell, OnceCell},
    env,
    ffi::OsString,
    fs::File,
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
    process::{self, Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use crate::failure::Failure;
pub use system::crash;
use watch::Watch;

/// Far more than any right answer takes.
const MOST_OUTPUT: u64 = 1 << 20;

/// Whether `wait4` gives the peak memory of one run. Elsewhere that crate gives the peak of all runs
/// so far, which some systems count in pages, and others leave at 0.
pub const MEASURES_PEAK: bool = cfg!(any(
    windows,
    target_os = "linux",
    target_os = "macos",
    target_os = "freebsd"
));

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// The bytes that may be resident. Java and the sanitizers reserve far more than they use.
    pub memory: u64,
}

pub struct Program {
    words: Vec<OsString>,
    /// The program is in a group of its own, which a Ctrl-C at the terminal does not reach.
    is_interrupted: Arc<AtomicBool>,
    first_output: OnceCell<String>,
    output_varies: Cell<bool>,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub output: String,
    pub errors: String,
    moved_input: bool,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    OutOfMemory,
    Flooded,
}

/// What an exit status says about a crash.
#[derive(Clone, Copy)]
pub enum Crash {
    BadAccess,
    #[cfg(unix)]
    BadAccessOrStack,
    Stack,
    Division,
    Abort,
    #[cfg(windows)]
    MissingLibrary,
    Other,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    /// The most that is known to have been resident, in bytes.
    pub memory: u64,
    /// The most that can have been resident. It is more than `memory` for a short run of a small program.
    pub memory_bound: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
            memory_bound: self.memory_bound.max(other.memory_bound),
        }
    }
}

/// The program's standard streams. All three are files, so neither side ever waits for the other.
struct Streams {
    input: File,
    output: File,
    errors: File,
}

impl Program {
    pub fn new(words: &[OsString]) -> Result<Self, Failure> {
        hints::refuse_source(words)?;
        let is_interrupted = Arc::default();
        system::prepare(&is_interrupted).map_err(broken)?;
        Ok(Self {
            words: words.to_vec(),
            is_interrupted,
            first_output: OnceCell::new(),
            output_varies: Cell::new(false),
        })
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Run, Failure> {
        let mut streams = Streams::new(input).map_err(broken)?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        streams.attach(&mut command).map_err(broken)?;
        let (child, group) = system::spawn(&mut command)
            .map_err(|error| hints::cannot_start(&self.words, &error))?;
        let watch = Watch {
            limits,
            streams: &streams,
            is_interrupted: &self.is_interrupted,
        };
        let watched = watch.until_end(child, group);
        if self.is_interrupted.load(Relaxed) {
            process::exit(130);
        }
        let (ending, usage) = watched.map_err(broken)?;

        let output = start_of(streams.output).map_err(broken)?;
        if *self.first_output.get_or_init(|| output.clone()) != output {
            self.output_varies.set(true);
        }
        Ok(Run {
            ending,
            usage,
            output,
            errors: start_of(streams.errors).map_err(broken)?,
            moved_input: streams.input.stream_position().map_err(broken)? > 0,
        })
    }

    /// Reading standard input moves its offset, unless the program maps it or opens `/dev/stdin`.
    /// Such a program shows that it reads by printing something else for another input.
    pub fn ignored_input(&self, run: &Run) -> bool {
        !run.moved_input && !self.output_varies.get()
    }
}

impl Streams {
    fn new(text: &str) -> io::Result<Self> {
        let mut input = tempfile::tempfile()?;
        input.write_all(text.as_bytes())?;
        input.rewind()?;
        Ok(Self {
            input,
            output: tempfile::tempfile()?,
            errors: tempfile::tempfile()?,
        })
    }

    fn attach(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.input.try_clone()?);
        command.stdout(self.output.try_clone()?);
        command.stderr(self.errors.try_clone()?);
        Ok(())
    }
}

/// The files that a program's name may stand for.
pub fn files(name: &Path) -> Vec<PathBuf> {
    let mut names = vec![name.to_owned()];
    if cfg!(windows) {
        // `std` adds this extension, whatever PATHEXT lists.
        let mut with_exe = name.to_owned();
        with_exe.as_mut_os_string().push(".exe");
        names.push(with_exe);
        // It looks in this command's own folder first.
        let own = env::current_exe().unwrap_or_default();
        names.extend(names.clone().iter().map(|name| own.with_file_name(name)));
    }
    let found = names.into_iter().flat_map(which::which_all).flatten();
    found.chain([name.to_owned()]).collect()
}

fn broken(error: io::Error) -> Failure {
    Failure::Input(format!("cannot run the program: {error}"))
}

fn start_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
