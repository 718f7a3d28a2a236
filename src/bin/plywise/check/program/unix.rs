//! What running a program takes on Unix.

use std::{
    io, iter,
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{self, Child, Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use nix::{
    errno::Errno,
    sys::{
        resource::{Resource, getrlimit},
        signal::{Signal, kill, killpg},
        wait::{WaitPidFlag, waitpid},
    },
    unistd::{self, getgid, getpgid},
};
use signal_hook::{consts, flag};
use sysinfo::{Pid, ProcessStatus, ProcessesToUpdate, System};

use super::{Crash, processes};

/// What was there before the first run.
pub struct Surroundings {
    /// Children that a shell gave this command, as for `> >(tee log)`. They are not the program's.
    strangers: Vec<Pid>,
}

/// The program's process group, and its descendants in any other. Dropping it ends them all.
pub struct Group {
    leader: unistd::Pid,
    strangers: Vec<Pid>,
    inherited_memory: u64,
}

impl Surroundings {
    pub fn new() -> Self {
        // An orphan then becomes this command's child, and so stays its descendant.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        let system = processes::list(ProcessesToUpdate::All);
        let pids = system.processes().keys().copied();
        let strangers = pids
            .filter(|&pid| is_descendant(&system, pid, &[]))
            .collect();
        Self { strangers }
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<(Child, Group)> {
        let own = [Pid::from_u32(process::id())];
        let inherited_memory =
            processes::resident(&processes::list(ProcessesToUpdate::Some(&own)), &own);
        // Setting an id makes this a fork. After `posix_spawn`, Linux would count the most that this
        // command has ever had as the program's.
        let child = command.process_group(0).gid(getgid().as_raw()).spawn()?;
        let group = Group {
            leader: raw(Pid::from_u32(child.id())),
            strangers: self.strangers.clone(),
            inherited_memory,
        };
        Ok((child, group))
    }
}

impl Group {
    pub fn members(&self, system: &System) -> Vec<Pid> {
        let is_member = |&pid: &Pid| {
            is_descendant(system, pid, &self.strangers)
                || getpgid(Some(raw(pid))) == Ok(self.leader)
        };
        system
            .processes()
            .keys()
            .copied()
            .filter(is_member)
            .collect()
    }

    /// A program starts as a copy of this command, and the system counts that in its peak.
    pub fn inherited_memory(&self) -> u64 {
        self.inherited_memory
    }

    /// Ends each member, and says whether any was running: that one may just have started another.
    fn end_members(&self) -> bool {
        let system = processes::list(ProcessesToUpdate::All);
        let mut members = self.members(&system);
        members.retain(|&pid| kill(raw(pid), Signal::SIGKILL).is_ok());
        for &pid in &members {
            // It fails for one that is not this command's own child.
            _ = waitpid(raw(pid), None);
        }
        let mut ended = members.iter().filter_map(|&pid| system.process(pid));
        ended.any(|process| process.status() != ProcessStatus::Zombie)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Listing every process takes longer than a small program does, and most leave no child.
        while has_children() && self.end_members() {}
        // It fails if none is left.
        _ = killpg(self.leader, Signal::SIGKILL);
    }
}

/// It may collect one that has ended, whose status nobody needs by now.
fn has_children() -> bool {
    waitpid(None, Some(WaitPidFlag::WNOHANG)) != Err(Errno::ECHILD)
}

/// Whether a process descends from this command, and from none of the strangers.
fn is_descendant(system: &System, pid: Pid, strangers: &[Pid]) -> bool {
    let line = iter::successors(Some(pid), |&pid| system.process(pid)?.parent());
    // The list is not made in one instant, so it could hold a loop.
    let line = line.take(system.processes().len());
    let mut ancestors = line.take_while(|pid| !strangers.contains(pid)).skip(1);
    ancestors.any(|pid| pid.as_u32() == process::id())
}

fn raw(pid: Pid) -> unistd::Pid {
    unistd::Pid::from_raw(pid.as_u32().cast_signed())
}

pub fn catch_interrupts(is_interrupted: &Arc<AtomicBool>) -> io::Result<()> {
    // If this signal is ignored, an ended program leaves no status to wait for.
    flag::register(consts::SIGCHLD, Arc::default())?;
    let shared = Arc::clone(is_interrupted);
    // That refuses if a signal is ignored, as a hang-up is under `nohup`, and so it stays.
    if ctrlc::try_set_handler(move || shared.store(true, Relaxed)).is_err() {
        flag::register(consts::SIGINT, Arc::clone(is_interrupted))?;
        flag::register(consts::SIGTERM, Arc::clone(is_interrupted))?;
    }
    Ok(())
}

/// `memory` is the most that the program can have had resident.
pub fn crash(status: ExitStatus, memory: u64) -> Crash {
    // A full stack is all resident.
    let stack = getrlimit(Resource::RLIMIT_STACK);
    let may_be_stack = stack.is_ok_and(|(bytes, _)| i128::from(memory) >= i128::from(bytes));
    match status.signal() {
        Some(consts::SIGSEGV | consts::SIGBUS) if may_be_stack => Crash::BadAccessOrStack,
        Some(consts::SIGSEGV | consts::SIGBUS) => Crash::BadAccess,
        Some(consts::SIGFPE) => Crash::Division,
        Some(consts::SIGABRT) => Crash::Abort,
        _ => Crash::Other,
    }
}
