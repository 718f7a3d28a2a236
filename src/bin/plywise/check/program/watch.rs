//! Waiting for a running program, within its limits.

use std::{
    io,
    process::Child,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use sysinfo::ProcessesToUpdate;
use wait4::{ResUse, Wait4};

use super::{Ending, Limits, MEASURES_PEAK, MOST_OUTPUT, Streams, Usage, processes, system::Group};

/// Debugging lines are no mistake, unless they would fill the disk.
const MOST_ERRORS: u64 = 1 << 28;
pub const GLANCE: Duration = Duration::from_millis(10);
/// A longer wait for one glance means that this command was stopped, as by SIGSTOP.
const LONGEST_GLANCE: Duration = Duration::from_millis(60);

pub struct Watch<'a> {
    pub limits: Limits,
    pub streams: &'a Streams,
    pub is_interrupted: &'a AtomicBool,
}

impl Watch<'_> {
    pub fn until_end(&self, mut child: Child, group: Group) -> io::Result<(Ending, Usage)> {
        let (sender, exit) = mpsc::channel();
        let waiter = thread::spawn(move || _ = sender.send(child.wait4()));
        let mut usage = Usage::default();
        let ending = self.follow(&exit, &group, &mut usage);
        // That ends all that is left of the program, and so the waiter too.
        drop(group);
        _ = waiter.join();
        Ok((ending?, usage))
    }

    fn follow(
        &self,
        exit: &Receiver<io::Result<ResUse>>,
        group: &Group,
        usage: &mut Usage,
    ) -> io::Result<Ending> {
        let mut glanced = Instant::now();
        loop {
            let exit = exit.recv_timeout(GLANCE).ok().transpose()?;
            usage.time += glanced.elapsed().min(LONGEST_GLANCE);
            glanced = Instant::now();
            let memory = match &exit {
                None => resident(group),
                Some(exit) if MEASURES_PEAK => exit.rusage.maxrss,
                Some(_) => 0,
            };
            usage.memory_bound = usage.memory_bound.max(memory);
            if exit.is_none() || memory > group.inherited_memory() {
                usage.memory = usage.memory.max(memory);
            }

            if usage.memory > self.limits.memory {
                return Ok(Ending::OutOfMemory);
            }
            if self.is_flooded()? {
                return Ok(Ending::Flooded);
            }
            match exit {
                Some(exit) if exit.status.success() => return Ok(Ending::Finished),
                Some(exit) => return Ok(Ending::Crashed(exit.status)),
                None if usage.time >= self.limits.time || self.is_interrupted.load(Relaxed) => {
                    return Ok(Ending::TimedOut);
                }
                None => {}
            }
        }
    }

    fn is_flooded(&self) -> io::Result<bool> {
        let Streams { output, errors, .. } = self.streams;
        Ok(output.metadata()?.len() > MOST_OUTPUT || errors.metadata()?.len() > MOST_ERRORS)
    }
}

/// The bytes of the program and all that it has started.
fn resident(group: &Group) -> u64 {
    let system = processes::list(ProcessesToUpdate::All);
    processes::resident(&system, &group.members(&system))
}
