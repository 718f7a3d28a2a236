//! The ball game.

use std::fmt;

use super::{Analysis, commas};

#[derive(Clone, Copy, Debug)]
pub enum Rule {
    Odd,
    Even,
    Last,
    Misere,
}

pub const RULES: [Rule; 4] = [Rule::Odd, Rule::Even, Rule::Last, Rule::Misere];

impl Rule {
    /// The result for the player who cannot move.
    pub fn result(self, mine: u64, theirs: u64) -> i64 {
        let alone_has = |remainder| match (mine % 2 == remainder, theirs % 2 == remainder) {
            (true, false) => 1,
            (false, true) => -1,
            _ => 0,
        };
        match self {
            Self::Odd => alone_has(1),
            Self::Even => alone_has(0),
            Self::Last => -1,
            Self::Misere => 1,
        }
    }
}

/// The balls in the pile, and those that the mover and the opponent hold.
#[derive(Clone, Copy, Debug)]
pub struct State {
    pub pile: u64,
    pub mine: u64,
    pub theirs: u64,
}

impl State {
    pub fn after(&self, take: i64) -> Self {
        Self {
            pile: self.pile - take as u64,
            mine: self.theirs,
            theirs: self.mine + take as u64,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub takes: Vec<u16>,
    pub rule: Rule,
    pub state: State,
}

impl Case {
    pub fn opening(takes: &[u16], rule: Rule, pile: u64) -> Self {
        let state = State {
            pile,
            mine: 0,
            theirs: 0,
        };
        Self {
            takes: takes.to_vec(),
            rule,
            state,
        }
    }

    pub fn analysis(&self) -> Analysis {
        self.analysis_by(|state| self.value(state))
    }

    pub fn analysis_by(&self, value: impl Fn(State) -> i64) -> Analysis {
        let moves = |state: &State| {
            let valued = |take| (take, -value(state.after(take)));
            self.fitting(state.pile).map(valued).collect()
        };
        Analysis::of(&self.state, value(self.state), true, moves, State::after)
    }

    pub fn fitting(&self, pile: u64) -> impl Iterator<Item = i64> {
        let takes = self
            .takes
            .iter()
            .filter(move |&&take| u64::from(take) <= pile);
        takes.map(|&take| i64::from(take))
    }

    fn value(&self, state: State) -> i64 {
        let values = self
            .fitting(state.pile)
            .map(|take| -self.value(state.after(take)));
        values
            .max()
            .unwrap_or(self.rule.result(state.mine, state.theirs))
    }
}

/// The flags that name this position.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "--pile {} --held {},{}",
            self.pile, self.mine, self.theirs
        )
    }
}

/// The command that shows this case.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (takes, rule) = (
            commas(&self.takes),
            format!("{:?}", self.rule).to_lowercase(),
        );
        write!(
            f,
            "plywise analyze balls --takes {takes} --rule {rule} {}",
            self.state
        )
    }
}
