//! Making Unix signals wait while something must not be cut short.

use std::io;

use nix::sys::signal::{SigSet, SigmaskHow};

/// The signals wait for as long as this exists, and take effect when it is dropped.
pub struct HeldSignals {
    earlier_mask: SigSet,
}

impl HeldSignals {
    pub fn new(signals: SigSet) -> io::Result<Self> {
        let earlier_mask = signals.thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
        Ok(Self { earlier_mask })
    }

    pub fn earlier_mask(&self) -> SigSet {
        self.earlier_mask
    }
}

impl Drop for HeldSignals {
    fn drop(&mut self) {
        _ = self.earlier_mask.thread_set_mask();
    }
}
