//! What a Unix child does between the fork and the start of the program.
//!
//! It must be a fork. After `posix_spawn`, Linux would count the most memory that this command has ever
//! had as the program's.

use std::{
    ffi::CString,
    io, iter,
    os::unix::{ffi::OsStrExt, process::CommandExt},
    process::Command,
};

use nix::{
    errno::Errno,
    sys::signal::{SigHandler, SigSet, signal},
    unistd::execv,
};

use super::signals::SUSPENSIONS;

/// Has the program start with this signal mask, and not with the one that holds at the fork.
pub fn with_mask(command: &mut Command, mask: SigSet) -> io::Result<()> {
    let path = which::which(command.get_program()).unwrap_or_default();
    let path = CString::new(path.as_os_str().as_bytes())?;
    let words = iter::once(command.get_program()).chain(command.get_args());
    let words = words.map(|word| CString::new(word.as_bytes()));
    let words = words.collect::<Result<Vec<_>, _>>()?;
    // SAFETY: no handler is new, and no other thread of this command runs while a program is started.
    // So the child finds no lock taken.
    unsafe {
        command.pre_exec(move || {
            // A Ctrl-Z may have come before the child left the terminal's group. Ignoring discards it.
            for suspension in SUSPENSIONS {
                signal(suspension, signal(suspension, SigHandler::SigIgn)?)?;
            }
            mask.thread_set_mask()?;
            // `std` would give a file that is no program to a shell. Any other failure is left to it.
            match execv(&path, &words) {
                Err(Errno::ENOEXEC) => Err(Errno::ENOEXEC.into()),
                _ => Ok(()),
            }
        });
    }
    Ok(())
}
