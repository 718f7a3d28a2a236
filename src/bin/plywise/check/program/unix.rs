//! What running a program takes on Unix.

use std::{
    env, io, iter,
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{self, Child, Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use nix::{
    errno::Errno,
    sys::{
        resource::{Resource, getrlimit},
        signal::{SigSet, Signal, kill, killpg},
        wait::{WaitPidFlag, waitpid},
    },
    unistd::{self, getpgid},
};
use signal_hook::consts;
use sysinfo::{Pid, ProcessStatus, ProcessesToUpdate, System};

use super::{Crash, MEASURES_PEAK, processes, signals, start, watch::GLANCE};
use crate::held_signals::HeldSignals;

/// The program's process group, and its descendants in any other. Dropping it ends them all.
pub struct Group {
    leader: unistd::Pid,
    inherited_memory: u64,
    /// A suspended `check` could not hold the program to its limits.
    _suspensions: HeldSignals,
}

/// Catches interrupts, and makes sure that every descendant of this process will be the program's.
///
/// A shell may have given this process children of its own, and process 1 is given every orphan.
/// Such a process hands all its work to a new copy of itself, and so never returns from here.
pub fn prepare(is_interrupted: &Arc<AtomicBool>) -> io::Result<()> {
    let interrupts = signals::catch(is_interrupted)?;
    if has_children() || process::id() == 1 {
        let mut copy = Command::new(env::current_exe()?);
        let mut copy = copy.args(env::args_os().skip(1)).spawn()?;
        loop {
            if let Some(status) = copy.try_wait()? {
                process::exit(status.code().unwrap_or(130));
            }
            if is_interrupted.load(Relaxed) {
                kill(raw(Pid::from_u32(copy.id())), interrupts.first().copied())?;
            }
            thread::sleep(GLANCE);
        }
    }
    // An orphan of the program then becomes this process's child, and so stays its descendant.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
    Ok(())
}

pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
    let own = [Pid::from_u32(process::id())];
    let inherited_memory =
        processes::resident(&processes::list(ProcessesToUpdate::Some(&own)), &own);
    let suspensions = HeldSignals::new(SigSet::from_iter(signals::SUSPENSIONS))?;
    start::with_mask(command, suspensions.earlier_mask())?;
    let child = command.process_group(0).spawn()?;
    let group = Group {
        leader: raw(Pid::from_u32(child.id())),
        inherited_memory,
        _suspensions: suspensions,
    };
    Ok((child, group))
}

impl Group {
    pub fn members(&self, system: &System) -> Vec<Pid> {
        let is_member =
            |&pid: &Pid| is_descendant(system, pid) || getpgid(Some(raw(pid))) == Ok(self.leader);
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

/// Whether a process descends from this command.
fn is_descendant(system: &System, pid: Pid) -> bool {
    let line = iter::successors(Some(pid), |&pid| system.process(pid)?.parent());
    // The list is not made in one instant, so it could hold a loop.
    let line = line.take(system.processes().len());
    let mut ancestors = line.skip(1);
    ancestors.any(|pid| pid.as_u32() == process::id())
}

fn raw(pid: Pid) -> unistd::Pid {
    unistd::Pid::from_raw(pid.as_u32().cast_signed())
}

/// `memory` is the most that the program can have had resident.
pub fn crash(status: ExitStatus, memory: u64) -> Crash {
    // A full stack is all resident.
    let stack = getrlimit(Resource::RLIMIT_STACK);
    let may_be_stack =
        !MEASURES_PEAK || stack.is_ok_and(|(bytes, _)| i128::from(memory) >= i128::from(bytes));
    match status.signal() {
        Some(consts::SIGSEGV | consts::SIGBUS) if may_be_stack => Crash::BadAccessOrStack,
        Some(consts::SIGSEGV | consts::SIGBUS) => Crash::BadAccess,
        Some(consts::SIGFPE) => Crash::Division,
        Some(consts::SIGABRT) => Crash::Abort,
        _ => Crash::Other,
    }
}
