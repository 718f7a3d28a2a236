//! What the fuzzer chooses to do.

use std::{fmt, iter};

use arbitrary::Arbitrary;

use crate::c_api::{Api, Fault};

/// Every operation has every field, so that a change of its kind keeps the rest.
#[derive(Arbitrary, Clone, Copy)]
pub struct Operation {
    pub(super) kind: Kind,
    is_second_game: bool,
    pub(super) choice: u8,
    pub(super) roll: u16,
    pub(super) fault: Fault,
}

#[derive(Arbitrary, Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    SolveTable,
    Answer,
    ValuedMoves,
    Choose,
    Start,
    Run,
    StartTable,
    RunTable,
    FillTable,
    /// The case's own rules, or a variant of them, which may be bad.
    InitGame,
    /// Fills a bitmap afresh or edits it, with one number left out or with none.
    Refill,
    /// Frees a game, and its numbers too unless work in progress needs them.
    FreeGame,
    /// Initialises the solver or the table again, or replaces it with a copy.
    RenewSolver,
    RenewTable,
    /// Gives the table a game that it has no room for.
    Overflow,
    Moves,
    Play,
    Undo,
    /// Moves the previous pick or the pile by one of the generators' distances.
    Jump,
    Outcome,
    SolveInOneCall,
}

/// What can come between the start of some work and its next slice.
const UPSETS: [Kind; 6] = [
    Kind::Refill,
    Kind::FreeGame,
    Kind::RenewTable,
    Kind::RenewSolver,
    Kind::InitGame,
    Kind::Start,
];

/// What can come between two turns of a main loop.
const TURNS: [Kind; 6] = [
    Kind::Play,
    Kind::Undo,
    Kind::Jump,
    Kind::Refill,
    Kind::InitGame,
    Kind::RunTable,
];

impl Operation {
    pub fn init_game(game: u8, variant: u8) -> Self {
        Self {
            kind: Kind::InitGame,
            is_second_game: game == 1,
            choice: variant,
            roll: 0,
            fault: Fault::NONE,
        }
    }

    pub(super) fn game(self) -> usize {
        self.is_second_game.into()
    }

    pub(super) fn work(self) -> u32 {
        [u32::MAX, 0, 1, 2, 9, 100, u32::MAX - 1][usize::from(self.choice % 7)]
    }

    /// How often a fill is called again while it is pending, so that it gets through its pauses.
    pub(super) fn repeats<G: Api>(self) -> u32 {
        if G::PERIODS && self.choice >= 192 {
            200
        } else {
            0
        }
    }

    /// What follows at once, on the same objects. Chance alone would seldom finish any work, or
    /// upset it and then ask for more, or solve a changed pool in the same table.
    fn sequel(self) -> Vec<Kind> {
        let roll = usize::from(self.roll);
        let [first, second] = [4, 24].map(|place| UPSETS[roll / place % UPSETS.len()]);
        let turn = TURNS[roll / 4 % TURNS.len()];
        let either_slice = [Kind::Run, Kind::RunTable, Kind::FillTable][roll / 144 % 3];
        match (self.kind, roll % 4) {
            (Kind::Start, 0) => vec![Kind::Run],
            (Kind::StartTable, 0) => vec![Kind::RunTable],
            (Kind::Start | Kind::StartTable, 1) => vec![first, either_slice],
            (Kind::Start | Kind::StartTable, 2) => vec![first, second, either_slice],
            (Kind::SolveTable | Kind::RunTable, 0) => vec![Kind::Answer],
            (Kind::SolveTable | Kind::RunTable, 1) => vec![Kind::ValuedMoves],
            (Kind::SolveTable | Kind::RunTable, 2) => vec![Kind::Choose],
            (Kind::SolveTable, _) => vec![Kind::Refill, Kind::SolveTable, Kind::ValuedMoves],
            (Kind::RunTable, _) => vec![
                Kind::Refill,
                Kind::StartTable,
                Kind::RunTable,
                Kind::ValuedMoves,
            ],
            (Kind::FillTable, 0) => vec![Kind::FillTable, Kind::Answer],
            (Kind::FillTable, 1) => vec![first, either_slice, Kind::Answer],
            (Kind::FillTable, _) => vec![turn, Kind::FillTable, Kind::ValuedMoves],
            _ => Vec::new(),
        }
    }

    /// This operation, and then its sequel.
    pub fn with_sequel(self) -> impl Iterator<Item = Self> {
        let later = move |kind| Self {
            kind,
            choice: (self.roll >> 8) as u8,
            fault: Fault::NONE,
            ..self
        };
        iter::once(self).chain(self.sequel().into_iter().map(later))
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} with game {}, ", self.kind, self.game())?;
        match self.kind {
            Kind::Run | Kind::RunTable | Kind::FillTable => {
                write!(f, "work {}{}", self.work(), self.fault)
            }
            _ => write!(f, "choice {}{}", self.choice, self.fault),
        }
    }
}
