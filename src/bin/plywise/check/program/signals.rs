//! The Unix signals that would end or suspend this command, and so leave the program with no limits.

use std::{
    io,
    mem::MaybeUninit,
    ptr,
    sync::{Arc, atomic::AtomicBool},
};

use nix::{
    libc,
    sys::signal::{Signal, Signal::*},
};
use signal_hook::flag;

const INTERRUPTS: [Signal; 11] = [
    SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGABRT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGVTALRM,
    SIGPROF,
];

/// Ctrl-Z, and the signals that suspend a job in the background.
pub const SUSPENSIONS: [Signal; 3] = [SIGTSTP, SIGTTIN, SIGTTOU];

/// Has each interrupt set the flag, and gives those that now do. One that is ignored stays ignored,
/// as a hang-up must under `nohup`.
pub fn catch(is_interrupted: &Arc<AtomicBool>) -> io::Result<Vec<Signal>> {
    // If this signal is ignored, an ended program leaves no status to wait for.
    flag::register(SIGCHLD as i32, Arc::default())?;
    let mut caught = Vec::from(INTERRUPTS);
    caught.retain(|&signal| !is_ignored(signal));
    for &signal in &caught {
        flag::register(signal as i32, Arc::clone(is_interrupted))?;
    }
    Ok(caught)
}

/// Neither `std`, `nix` nor `signal_hook` has a safe way to ask this.
fn is_ignored(signal: Signal) -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: with no new action, the call changes nothing. Zeros are a valid `sigaction`.
    unsafe {
        libc::sigaction(signal as i32, ptr::null(), action.as_mut_ptr()) == 0
            && action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}
