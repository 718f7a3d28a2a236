//! What running a program takes on Unix.

use std::{
    io,
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{Child, Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use nix::{
    sys::{
        resource::{Resource, getrlimit},
        signal::{Signal, killpg},
    },
    unistd::{Pid, getgid, getpgid},
};
use signal_hook::{consts, flag};

use super::Crash;

/// A process group. Dropping it ends every member.
pub struct Group {
    leader: Pid,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        // Setting an id makes this a fork. After `posix_spawn`, Linux would count all of this
        // command's memory as the program's.
        let child = command.process_group(0).gid(getgid().as_raw()).spawn()?;
        let leader = Pid::from_raw(child.id().cast_signed());
        Ok((child, Self { leader }))
    }

    pub fn has(&self, process: u32) -> bool {
        getpgid(Some(Pid::from_raw(process.cast_signed()))) == Ok(self.leader)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // It fails if none is left.
        _ = killpg(self.leader, Signal::SIGKILL);
    }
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

/// `memory` is the most that the program had resident.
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
