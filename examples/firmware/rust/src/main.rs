//! A micro:bit V1 that plays both games, and answers judge text, over its UART.

#![no_std]
#![no_main]

mod judge;
mod play;
mod uart;

use cortex_m::peripheral::SCB;
use plywise::{balls, pool};

use uart::Uart;

const HELP: &str = "\
plywise on the micro:bit. Enter one of:
  pool [SKILL], balls [SKILL]   play; the engine's skill is 0 to 100, and 100 if left out
  solve pool, solve balls       answer judge text, which you end with Ctrl-D
  quit";

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns each of these into a safe `&mut`. No profile puts them on the stack.
    static mut BITMAP: pool::JudgeBitmap = pool::JudgeBitmap::new();
    static mut POOL_SOLVER: pool::JudgeSolver = pool::JudgeSolver::new();
    static mut BALLS_SOLVER: balls::JudgeSolver = balls::JudgeSolver::new();

    let mut uart = Uart::new();
    writeln!(uart, "{HELP}");
    loop {
        let line = uart.ask("> ");
        let (command, argument) = line.split_once(' ').unwrap_or((&line, "100"));
        let skill = argument.parse().ok().filter(|&skill| skill <= 100);
        match (command, argument, skill) {
            ("pool", _, Some(skill)) => play::pool(&mut uart, skill),
            ("balls", _, Some(skill)) => play::balls(&mut uart, skill),
            ("solve", "pool", _) => judge::pool(&mut uart, BITMAP, POOL_SOLVER),
            ("solve", "balls", _) => judge::balls(&mut uart, BALLS_SOLVER),
            // QEMU's -no-reboot turns a reset into an exit.
            ("quit", ..) => SCB::sys_reset(),
            _ => writeln!(uart, "{HELP}"),
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    SCB::sys_reset()
}
