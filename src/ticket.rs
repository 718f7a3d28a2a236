//! Whose work a solver holds.
//!
//! Each start issues a new ticket, and a table keeps a copy of its own. The table may go on only
//! while the two are equal, so any other work for the solver abandons it. Another solver can hold
//! an equal ticket only by having come as far in the same game.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    None,
    Search,
    Fill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub(crate) task: Task,
    /// Counts the solver's starts.
    number: u16,
    /// The game's.
    pub(crate) fingerprint: u32,
    /// The pile or the number that a fill has come to.
    pub(crate) reached: u32,
}

impl Ticket {
    pub(crate) const NONE: Self = Self {
        task: Task::None,
        number: 0,
        fingerprint: 0,
        reached: 0,
    };

    /// Replaces this ticket with that of new work.
    pub(crate) fn issue(&mut self, task: Task, fingerprint: u32) {
        self.task = task;
        self.number = self.number.wrapping_add(1);
        self.fingerprint = fingerprint;
        self.reached = 0;
    }

    /// Leaves nothing to resume.
    pub(crate) fn cancel(&mut self) {
        self.task = Task::None;
    }

    /// Whether this is the ticket of the fill that has the given copy.
    pub(crate) fn is_for_fill(&self, copy: &Self) -> bool {
        self.task == Task::Fill && self == copy
    }
}
