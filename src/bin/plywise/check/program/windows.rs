//! What running a program takes on Windows.

use std::{
    io,
    os::windows::io::AsRawHandle,
    process::{Child, Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use sysinfo::{Pid, System};
use win32job::{ExtendedLimitInfo, Job};

use super::Crash;

/// A job object. Dropping it ends every member.
pub struct Group {
    job: Job,
}

pub fn prepare(is_interrupted: &Arc<AtomicBool>) -> io::Result<()> {
    let shared = Arc::clone(is_interrupted);
    ctrlc::set_handler(move || shared.store(true, Relaxed)).map_err(io::Error::other)
}

pub fn spawn(command: &mut Command) -> io::Result<(Child, Group)> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let mut child = command.spawn()?;
    // A program that has ended already cannot join, and need not.
    if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
        && child.try_wait()?.is_none()
    {
        child.kill()?;
        return Err(error.into());
    }
    Ok((child, Group { job }))
}

impl Group {
    pub fn members(&self, _: &System) -> Vec<Pid> {
        let members = self.job.query_process_id_list().unwrap_or_default();
        members.into_iter().map(Pid::from).collect()
    }

    pub fn inherited_memory(&self) -> u64 {
        0
    }
}

/// The status of a crash is one of Windows' own codes.
pub fn crash(status: ExitStatus, _memory: u64) -> Crash {
    match status.code().map(i32::cast_unsigned) {
        Some(0xC000_0005 | 0xC000_0374) => Crash::BadAccess,
        Some(0xC000_00FD) => Crash::Stack,
        Some(0xC000_0094 | 0xC000_0095) => Crash::Division,
        Some(0xC000_0409 | 0x4000_0015) => Crash::Abort,
        Some(0xC000_0135) => Crash::MissingLibrary,
        _ => Crash::Other,
    }
}
