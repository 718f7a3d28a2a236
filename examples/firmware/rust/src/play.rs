//! A person against the engine. The person moves first, and can win both games.

use core::{fmt::Display, str::FromStr};

use heapless::Vec;
use plywise::{Outcome, Player, balls, pool};

use crate::uart::Uart;

/// Sorted, so it is played straight from flash.
const NUMBERS: [i32; 12] = [1, 2, 4, 5, 7, 8, 10, 13, 14, 16, 17, 20];
const TAKES: [u16; 3] = [1, 2, 3];

pub fn pool(uart: &mut Uart, skill: u8) {
    writeln!(
        uart,
        "Pick a number 1 to 4 above the previous pick. The higher sum wins."
    );
    writeln!(uart, "The pool: {NUMBERS:?}");
    if let Err(error) = play_pool(uart, skill) {
        writeln!(uart, "{error}");
    }
}

pub fn balls(uart: &mut Uart, skill: u8) {
    writeln!(
        uart,
        "Take 1, 2 or 3 balls. Who ends with an odd count wins."
    );
    if let Err(error) = play_balls(uart, skill) {
        writeln!(uart, "{error}");
    }
}

fn play_pool(uart: &mut Uart, skill: u8) -> Result<(), pool::Error> {
    let game = pool::Game::sorted(pool::Steps::new(1, 4)?, &NUMBERS)?;
    let mut solver = pool::Solver::<4, i16>::new();
    let mut position = pool::Position::start();
    while let Some(best) = solver.solve(game, position)?.best {
        let Some(pick) = choose(uart, position.turn(), game.moves(position), best, skill) else {
            return Ok(());
        };
        position = game.play(position, pick)?;
        let [yours, mine] = position.scores();
        writeln!(uart, "Your score is {yours}, and mine {mine}.");
    }
    announce(uart, position.turn(), game.outcome(position));
    Ok(())
}

fn play_balls(uart: &mut Uart, skill: u8) -> Result<(), balls::Error> {
    let game = balls::Game::new(&TAKES, balls::Rule::Odd)?;
    let mut solver = balls::Solver::<3>::new();
    let mut position = balls::Position::start(15);
    while let Some(best) = solver.solve(game, position, balls::DEFAULT_BUDGET)?.best {
        let (pile, [yours, mine]) = (position.pile(), position.held());
        writeln!(
            uart,
            "The pile has {pile}. You hold {yours}, and I hold {mine}."
        );
        let Some(take) = choose(uart, position.turn(), game.moves(position), best, skill) else {
            return Ok(());
        };
        position = game.play(position, take)?;
    }
    announce(uart, position.turn(), game.outcome(position));
    Ok(())
}

/// The mover's choice among the legal moves, or `None` if the person gives up.
fn choose<M: Copy + Display + FromStr + PartialEq>(
    uart: &mut Uart,
    mover: Player,
    legal: impl Iterator<Item = M>,
    best: M,
    skill: u8,
) -> Option<M> {
    let legal: Vec<M, 4> = legal.take(4).collect();
    if mover == Player::Second {
        let mut dice = fastrand::Rng::with_seed(uart.idle_polls);
        let choice = if dice.u8(..100) < skill {
            best
        } else {
            dice.choice(legal)?
        };
        writeln!(uart, "I choose {choice}.");
        return Some(choice);
    }
    loop {
        write!(uart, "Choose");
        legal.iter().for_each(|choice| write!(uart, " {choice}"));
        let entry = uart.ask(" or quit: ");
        match entry.parse() {
            Ok(choice) if legal.contains(&choice) => return Some(choice),
            _ if entry == "quit" => return None,
            _ => {}
        }
    }
}

fn announce(uart: &mut Uart, mover: Player, outcome: Option<Outcome>) {
    match (outcome, mover) {
        (Some(Outcome::Win), Player::First) | (Some(Outcome::Loss), Player::Second) => {
            writeln!(uart, "You win!")
        }
        (Some(Outcome::Win | Outcome::Loss), _) => writeln!(uart, "You lose."),
        _ => writeln!(uart, "Draw."),
    }
}
