//! What the fuzzer chooses to do, and how that reads.

use arbitrary::Arbitrary;

use super::{Goal, Slice, World, capacities::ROOMY_PILES};

/// Every operation has every field, so that a change of its kind keeps the rest.
#[derive(Arbitrary, Clone, Copy)]
pub struct Operation {
    pub(super) kind: Kind,
    solver: bool,
    table: bool,
    game: u8,
    position: u8,
    work: u8,
    finish: bool,
    pub(super) choice: u32,
}

#[derive(Arbitrary, Clone, Copy)]
pub(super) enum Kind {
    Solve,
    Start,
    Resume,
    Fill,
    StartFill,
    ResumeFill,
    Query,
    OwnWay,
    Export,
    Game,
}

impl Operation {
    pub(super) fn solver(self) -> usize {
        self.solver.into()
    }

    pub(super) fn table(self) -> usize {
        self.table.into()
    }

    pub(super) fn goal<W: World>(self, world: &W) -> Goal<W::Position> {
        // The first is the one that may be large.
        let game = [0, 1, 2, 0][usize::from(self.game % 4)];
        let budget = [0, 20, 900, 1024, 5000].get(self.choice as usize % 10);
        Goal {
            game,
            position: world.position(game, self.position),
            budget: budget.copied().unwrap_or(ROOMY_PILES as u32),
        }
    }

    pub(super) fn slice(self) -> Slice {
        Slice {
            work: [2, 0, 1, 7, 64, 200, 5000, u32::MAX][usize::from(self.work % 8)],
            finish: self.finish,
        }
    }

    /// Three times in four, work goes on with its own game, and not with the goal's.
    pub(super) fn keeps_game(self) -> bool {
        self.game < 192
    }

    /// Whether the other table and solver start the same fill, and each table is given the wrong one.
    pub(super) fn races(self) -> bool {
        self.choice >> 30 == 3
    }

    /// What a query asks: the choice of a position, a skill and a roll.
    pub(super) fn question(self) -> (u8, u8, u32) {
        // The goal's own position as often as not.
        let position = if self.finish {
            self.choice as u8
        } else {
            self.position
        };
        (position, self.work % 128, self.choice)
    }

    pub(super) fn describe<W: World>(self, world: &W) -> String {
        let Goal {
            game,
            position,
            budget,
        } = self.goal(world);
        let (solver, table, slice) = (self.solver(), self.table(), self.slice());
        let at = format!("game {game} at {}", W::flags(position));
        let budget = if W::IS_BALLS {
            format!(", budget {budget}")
        } else {
            String::new()
        };
        let run = format!(
            "run({}){}",
            slice.work,
            if slice.finish { ", finish" } else { "" }
        );
        let own = if self.keeps_game() {
            "its own game".to_owned()
        } else {
            format!("game {game}")
        };
        let both = format!("table {table}, solver {solver}");
        let race = if self.races() {
            "; the same on the other two; swap solvers"
        } else {
            ""
        };
        match self.kind {
            Kind::Solve => format!("solver {solver}: solve {at}{budget}"),
            Kind::Start => format!("solver {solver}: start {at}{budget}, {run}"),
            Kind::Resume => format!("solver {solver}: resume each game; resume {own}, {run}"),
            Kind::Fill => format!("{both}: solve {at}; query"),
            Kind::StartFill => format!("{both}: start {at}, {run}{race}"),
            Kind::ResumeFill => format!("{both}: resume {own}, {run}; query"),
            Kind::Query => format!("table {table}: query for {own}"),
            Kind::OwnWay if W::IS_BALLS => format!("solver {solver}: values near {at}{budget}"),
            Kind::OwnWay => format!("solver {solver}: solve_unsorted {at}"),
            Kind::Export => format!("solve in one call, bake and export {at}"),
            Kind::Game if W::IS_BALLS => format!("list and play the moves of {at}"),
            Kind::Game => format!("list and play the moves of {at}; solve from its holes"),
        }
    }
}
