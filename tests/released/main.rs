//! Programs that use all of a release's API. They never change: every later release must run them.

mod v0_1_0;
mod v0_2_0;
mod v0_3_0;
