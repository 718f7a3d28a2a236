//! What the system says of its processes.

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Each with its parent, its state and its memory.
pub fn list(which: ProcessesToUpdate<'_>) -> System {
    let mut system = System::new();
    let only_memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(which, true, only_memory);
    system
}

/// The bytes that these have resident.
pub fn resident(system: &System, pids: &[Pid]) -> u64 {
    let processes = pids.iter().filter_map(|&pid| system.process(pid));
    processes.map(sysinfo::Process::memory).sum()
}
