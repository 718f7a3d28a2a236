//! The nRF51's UART, on the pins that lead to USB, at 115,200 baud. Replace this for your board.

use core::fmt;

use heapless::String;

const START_RX: usize = 0x000;
const START_TX: usize = 0x008;
const RX_READY: usize = 0x108;
const TX_READY: usize = 0x11C;
const ENABLE: usize = 0x500;
const TX_PIN: usize = 0x50C;
const RX_PIN: usize = 0x514;
const RX: usize = 0x518;
const TX: usize = 0x51C;
const BAUD: usize = 0x524;

pub struct Uart {
    /// How long the player has kept us waiting, which is random enough for a toy.
    pub idle_polls: u64,
    after_cr: bool,
}

impl Uart {
    pub fn new() -> Self {
        for (register, value) in [
            (TX_PIN, 24),
            (RX_PIN, 25),
            (BAUD, 0x01D7_E000),
            (ENABLE, 4),
            (START_TX, 1),
            (START_RX, 1),
        ] {
            set(register, value);
        }
        Self {
            idle_polls: 0,
            after_cr: false,
        }
    }

    /// The next byte, with every kind of line end as one LF.
    pub fn receive(&mut self) -> u8 {
        loop {
            while get(RX_READY) == 0 {
                self.idle_polls += 1;
            }
            set(RX_READY, 0);
            let byte = get(RX) as u8;
            let after_cr = core::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\r' => return b'\n',
                _ => return byte,
            }
        }
    }

    /// Reads a line with echo and backspace. What does not fit is neither kept nor shown.
    pub fn ask(&mut self, prompt: &str) -> String<24> {
        write!(self, "{prompt}");
        let mut line = String::<24>::new();
        loop {
            match self.receive() {
                b'\n' => break,
                0x08 | 0x7F if line.pop().is_some() => write!(self, "\x08 \x08"),
                byte @ b' '..=b'~' if line.push(byte.into()).is_ok() => send(byte),
                _ => {}
            }
        }
        writeln!(self);
        line.trim().try_into().unwrap_or_default()
    }

    /// Lets `write!` and `writeln!` do without a result, since a UART cannot fail.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        let _ = fmt::write(self, arguments);
    }
}

impl fmt::Write for Uart {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' {
                send(b'\r');
            }
            send(byte);
        }
        Ok(())
    }
}

fn send(byte: u8) {
    set(TX_READY, 0);
    set(TX, byte.into());
    while get(TX_READY) == 0 {}
}

const BASE: usize = 0x4000_2000;

fn get(register: usize) -> u32 {
    // Safety: the constants above are registers of the UART, which nothing else uses.
    unsafe { ((BASE + register) as *const u32).read_volatile() }
}

fn set(register: usize, value: u32) {
    // Safety: as in `get`.
    unsafe { ((BASE + register) as *mut u32).write_volatile(value) }
}
