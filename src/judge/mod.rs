//! A push parser for both contests' input.
//!
//! A reader takes bytes in chunks of any size, down to one from a UART, and keeps only the token
//! that it is in. Numbers are ASCII, as in `-5`, `+5` or `007`. Spaces, tabs and line ends (LF,
//! CRLF or CR) separate them, and line breaks are free.
//!
//! ```
//! use plywise::judge::{PoolEvent, PoolReader};
//! use plywise::pool::{Game, JudgeBitmap, JudgeSolver, Position};
//!
//! let mut reader = PoolReader::new(10_000);
//! let (mut bitmap, mut solver) = (JudgeBitmap::new(), JudgeSolver::new());
//! let mut values = Vec::new();
//! for mut chunk in b"1\n6 1 2\n1 3 -2 5 -3 6\n".chunks(4) {
//!     while let Some(event) = reader.read(&mut chunk)? {
//!         match event {
//!             PoolEvent::Number(number) => bitmap.insert(number)?,
//!             PoolEvent::End(steps) => {
//!                 let game = Game::new(steps, &bitmap);
//!                 values.push(solver.solve(game, Position::start())?.value);
//!                 bitmap.clear();
//!             }
//!         }
//!     }
//! }
//! assert_eq!(reader.finish()?, None);
//! assert_eq!(values, [-3]);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod balls;
mod error;
mod format;
mod lines;
mod place;
mod pool;
mod reader;
mod skim;
mod token;

pub use balls::{BallsCase, BallsFormat, BallsReader};
pub use error::Error;
pub use format::Format;
pub use place::{Place, Shift};
pub use pool::{PoolEvent, PoolFormat, PoolReader};
pub use reader::Reader;
