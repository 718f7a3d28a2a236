//! Answering judge text as it arrives, a byte at a time.
//!
//! A real UART holds only a few bytes while a case is solved, so the sender should wait for each
//! answer before it goes on.

use core::fmt::Display;

use plywise::{
    balls,
    judge::{BallsReader, Format, PoolEvent, PoolReader, Reader},
    pool,
};

use crate::uart::Uart;

const CTRL_D: u8 = 4;

pub fn pool(uart: &mut Uart, bitmap: &mut pool::JudgeBitmap, solver: &mut pool::JudgeSolver) {
    // An earlier text may have been refused in the middle of a case.
    bitmap.clear();
    stream(uart, PoolReader::new(10_000), |uart, event| match event {
        PoolEvent::Number(number) => bitmap.insert(number),
        PoolEvent::End(steps) => {
            let answer = solver.solve(pool::Game::new(steps, bitmap), pool::Position::start())?;
            writeln!(uart, "{}", answer.value);
            bitmap.clear();
            Ok(())
        }
    });
}

pub fn balls(uart: &mut Uart, solver: &mut balls::JudgeSolver) {
    stream(uart, BallsReader::new(99), |uart, case| {
        let game = balls::Game::new(&case.takes, balls::Rule::Odd)?;
        let values = solver.values(game, case.piles, balls::DEFAULT_BUDGET)?;
        let [a, b, c, d, e] = values.map(|value| value.symbol());
        writeln!(uart, "{a} {b} {c} {d} {e}");
        Ok::<(), balls::Error>(())
    });
}

/// Hands each event to `answer` until Ctrl-D. After an error, it only waits for the Ctrl-D.
fn stream<F: Format, E: Display>(
    uart: &mut Uart,
    mut reader: Reader<F>,
    mut answer: impl FnMut(&mut Uart, F::Event) -> Result<(), E>,
) {
    let mut byte = [0];
    'input: while byte != [CTRL_D] {
        byte = [uart.receive()];
        let mut input = byte.as_slice();
        loop {
            let next = if byte == [CTRL_D] {
                reader.finish()
            } else {
                reader.read(&mut input)
            };
            match next.map(|event| event.map(|event| answer(uart, event))) {
                Ok(None) => continue 'input,
                Ok(Some(Ok(()))) => continue,
                Ok(Some(Err(error))) => writeln!(uart, "line {}: {error}", reader.place().line),
                Err(error) => {
                    let (place, found) = (reader.place(), reader.found().escape_ascii());
                    writeln!(uart, "{place}, found \"{found}\": {error}");
                }
            }
            break 'input;
        }
    }
    while byte != [CTRL_D] {
        byte = [uart.receive()];
    }
}
