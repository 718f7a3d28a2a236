//! `plywise play`: a game against the engine.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use plywise::{Outcome, Player};

use crate::{
    failure::Failure,
    games::{self, Solved},
    input::plain,
    lists::{count, within},
    options::{BallsOptions, PoolOptions},
    output::list,
};

/// Play against the engine. Enter a move, or hint, undo or quit
#[derive(clap::Subcommand)]
#[command(after_help = "\
Examples:
  plywise play pool
  plywise play balls --pile 21 --skill 70 --engine-first")]
pub enum Args {
    /// Play the pool game
    #[command(after_help = "\
Without options, the steps are 1 to 4 and the pool has twelve numbers up to 20.

Example:
  plywise play pool --min-step 2 --max-step 5 --numbers 2,4,5,7,9,12,13,17")]
    Pool {
        #[command(flatten)]
        options: PoolOptions,
        #[command(flatten)]
        engine: Engine,
    },
    /// Play the ball game
    #[command(after_help = "\
Without options, the takes are 1,2,3 and the pile is five times the largest take.

Example:
  plywise play balls --takes 1,3,4 --pile 22 --rule last")]
    Balls {
        #[command(flatten)]
        options: BallsOptions,
        #[command(flatten)]
        engine: Engine,
    },
}

#[derive(clap::Args)]
pub struct Engine {
    /// Let the engine move first
    #[arg(long)]
    engine_first: bool,
    /// The percentage of turns on which the engine plays its strongest move, not just any
    #[arg(long, value_name = "0..100", default_value_t = 100, allow_negative_numbers = true, value_parser = within(0..=100_u8))]
    skill: u8,
    /// A name for the skill of 50, 80 or 100
    #[arg(long, value_enum, conflicts_with = "skill")]
    level: Option<Level>,
    /// Make the engine's choices repeatable
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = count)]
    seed: Option<u64>,
}

/// Each has its skill as its number.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Easy = 50,
    Medium = 80,
    Hard = 100,
}

const HELP: &str = "\
Enter a number to play it, or:
  hint, h          name the best move
  undo, u          take back your last move
  quit, q, exit    end the game
  help, ?          show this";

pub fn run(args: Args, out: &mut impl Write) -> Result<(), Failure> {
    match args {
        Args::Pool { options, engine } => games::pool::with_solved(options.resolve()?, |game| {
            Match::new(game, &engine).run(out)
        }),
        Args::Balls { options, engine } => games::balls::with_solved(options.resolve()?, |game| {
            Match::new(game, &engine).run(out)
        }),
    }
}

struct Match<'a, G: Solved> {
    game: &'a G,
    position: G::Position,
    you: Player,
    /// Each of your moves, with the position that it was made in.
    history: Vec<(G::Position, i32)>,
    skill: u8,
    dice: fastrand::Rng,
}

impl<'a, G: Solved> Match<'a, G> {
    fn new(game: &'a G, engine: &Engine) -> Self {
        Self {
            game,
            position: game.start(),
            you: if engine.engine_first {
                Player::Second
            } else {
                Player::First
            },
            history: Vec::new(),
            skill: engine.level.map_or(engine.skill, |level| level as u8),
            dice: engine
                .seed
                .map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed),
        }
    }

    fn run(mut self, out: &mut impl Write) -> Result<(), Failure> {
        writeln!(
            out,
            "{}\nEnter a number, or hint, undo, quit or help.",
            self.game.rules()
        )?;
        let mut moved = true;
        while let (_, Some(best)) = self.game.answer(self.position)? {
            if G::turn(self.position) != self.you {
                self.engine_moves(best, out)?;
                continue;
            }
            if moved {
                self.show(out)?;
            }
            let Some(entry) = self.ask(out)? else {
                self.review(out)?;
                return Ok(writeln!(out, "Goodbye.")?);
            };
            moved = self.obey(&entry, best, out)?;
        }
        self.show(out)?;
        if self.game.outcome(self.game.start()).is_some() {
            writeln!(
                out,
                "\nThere is no legal {}, so the game is over before it starts.",
                G::MOVE
            )?;
        }
        self.review(out)?;
        self.announce(out)
    }

    fn engine_moves(&mut self, best: i32, out: &mut impl Write) -> Result<(), Failure> {
        let roll = self.dice.u32(..);
        let choice = self.game.choose(self.position, self.skill, roll)?;
        let amount = choice.unwrap_or(best);
        self.position = self.game.play(self.position, amount)?;
        Ok(writeln!(out, "The engine {}s {amount}.", G::MOVE)?)
    }

    fn show(&self, out: &mut impl Write) -> io::Result<()> {
        let [yours, engines] = self.totals();
        writeln!(out, "\n{}", self.game.board(self.position))?;
        writeln!(out, "Your {}: {yours}. The engine's: {engines}.", G::TOTAL)
    }

    /// The next entry, or `None` to quit.
    fn ask(&self, out: &mut impl Write) -> Result<Option<String>, Failure> {
        write!(out, "Your {} ({})> ", G::MOVE, self.legal()?)?;
        out.flush()?;
        let line =
            read_line().map_err(|error| Failure::Input(format!("standard input: {error}")))?;
        if !io::stdin().is_terminal() || !line.ends_with('\n') {
            writeln!(out)?;
        }
        let entry = line
            .chars()
            .filter_map(plain)
            .collect::<String>()
            .trim()
            .to_lowercase();
        Ok((!line.is_empty() && !["quit", "q", "exit"].contains(&entry.as_str())).then_some(entry))
    }

    /// Acts on an entry, and says whether the position has changed.
    fn obey(&mut self, entry: &str, best: i32, out: &mut impl Write) -> Result<bool, Failure> {
        let amount = entry.parse().ok();
        let played = amount.and_then(|amount| self.game.play(self.position, amount).ok());
        if let Some((amount, next)) = amount.zip(played) {
            self.history.push((self.position, amount));
            self.position = next;
            return Ok(true);
        }
        match entry {
            "" => {}
            "help" | "?" => writeln!(out, "{}\n{HELP}", self.game.rules())?,
            "hint" | "h" => {
                let (value, _) = self.game.answer(self.position)?;
                let prospect = G::prospect(self.position, value);
                writeln!(
                    out,
                    "The best {} is {best}: it {prospect}{}.",
                    G::MOVE,
                    G::COUNTING
                )?;
            }
            "undo" | "u" => {
                if let Some((earlier, amount)) = self.history.pop() {
                    self.position = earlier;
                    writeln!(out, "Your {} of {amount} is undone.", G::MOVE)?;
                    return Ok(true);
                }
                writeln!(out, "There is nothing to undo.")?;
            }
            _ => writeln!(
                out,
                "That is not legal. Enter one of {}, or hint, undo or quit.",
                self.legal()?
            )?,
        }
        Ok(false)
    }

    /// Names each of your moves that was worth less than the best.
    fn review(&self, out: &mut impl Write) -> Result<(), Failure> {
        let (mut slips, name) = (String::new(), G::MOVE);
        for (number, &(position, amount)) in (1..).zip(&self.history) {
            let moves = self.game.moves(position)?;
            if let (value, Some(best)) = self.game.answer(position)?
                && let Some(&(_, got)) = moves.iter().find(|&&(legal, _)| legal == amount)
                && got < value
            {
                let [got, value] = [got, value].map(|value| G::prospect(position, value));
                slips += &format!(
                    "\n  Move {number}: your {name} of {amount} {got}; a {name} of {best} was better, and {value}."
                );
            }
        }
        if !slips.is_empty() {
            writeln!(out, "\nReview: these moves gave something away.{slips}")?;
        } else if !self.history.is_empty() {
            writeln!(out, "\nReview: you gave nothing away.")?;
        }
        Ok(())
    }

    fn announce(&self, out: &mut impl Write) -> Result<(), Failure> {
        let mut outcome = self.game.outcome(self.position);
        if G::turn(self.position) != self.you {
            outcome = outcome.map(|outcome| -outcome);
        }
        let start = self.game.start();
        let at_start = G::prospect(start, self.game.answer(start)?.0).outcome;
        let lost_start = if self.you == Player::First {
            Outcome::Loss
        } else {
            Outcome::Win
        };
        if at_start == lost_start && self.game.outcome(start).is_none() {
            writeln!(
                out,
                "This start was lost for you: against perfect play, no moves could save it."
            )?;
        }
        writeln!(
            out,
            "The game is over: {}.",
            self.game.why(self.position, self.you)
        )?;
        Ok(match outcome {
            Some(Outcome::Win) => writeln!(out, "You win!"),
            Some(Outcome::Loss) => writeln!(out, "You lose."),
            _ => writeln!(out, "Draw."),
        }?)
    }

    /// Yours, then the engine's.
    fn totals(&self) -> [i128; 2] {
        [self.you, self.you.opponent()].map(|player| G::totals(self.position)[player as usize])
    }

    fn legal(&self) -> Result<String, Failure> {
        Ok(list(
            self.game
                .moves(self.position)?
                .into_iter()
                .map(|(amount, _)| amount),
        ))
    }
}

/// A line of standard input, or nothing at its end. An overlong line becomes one that is no entry.
fn read_line() -> io::Result<String> {
    const LONGEST: usize = 256;
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    input
        .by_ref()
        .take(LONGEST as u64)
        .read_until(b'\n', &mut line)?;
    if line.len() == LONGEST && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok("too long\n".to_owned());
    }
    Ok(String::from_utf8_lossy(&line).into_owned())
}
