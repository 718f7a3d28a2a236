//! A person against the engine. The person moves first, and can win both games.

use core::{fmt::Display, str::FromStr};

use heapless::Vec;
use plywise::{Outcome, Player, balls, pool};

use crate::uart::Uart;

// The compiler solves both games, so they take no RAM and no time at start-up.
static POOL: pool::Solution<'static> = pool::bake!(1, 4, &NUMBERS);
static BALLS: balls::Solution<'static> = balls::bake!(&TAKES, balls::Rule::Odd, 15);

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
    let mut position = pool::Position::start();
    while let Some(engines) = POOL.choose(position, skill, roll(uart))? {
        let Some(pick) = next_move(uart, position.turn(), game.moves(position), engines) else {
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
    let mut position = balls::Position::start(15);
    while let Some(engines) = BALLS.choose(position, skill, roll(uart))? {
        let (pile, [yours, mine]) = (position.pile(), position.held());
        writeln!(
            uart,
            "The pile has {pile}. You hold {yours}, and I hold {mine}."
        );
        let Some(take) = next_move(uart, position.turn(), game.moves(position), engines) else {
            return Ok(());
        };
        position = game.play(position, take)?;
    }
    announce(uart, position.turn(), game.outcome(position));
    Ok(())
}

/// How long the person has kept the chip waiting is its only source of chance.
fn roll(uart: &Uart) -> u32 {
    fastrand::Rng::with_seed(uart.idle_polls).u32(..)
}

/// The engine's move or the person's, or `None` if the person gives up.
fn next_move<M: Copy + Display + FromStr + PartialEq>(
    uart: &mut Uart,
    mover: Player,
    legal: impl Iterator<Item = M>,
    engines: M,
) -> Option<M> {
    if mover == Player::Second {
        writeln!(uart, "I choose {engines}.");
        return Some(engines);
    }
    let legal: Vec<M, 4> = legal.take(4).collect();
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
