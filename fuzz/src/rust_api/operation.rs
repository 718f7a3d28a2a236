//! What the fuzzer chooses to do, and how that reads.

use arbitrary::Arbitrary;

use super::{Goal, Nudge, Slice, World, capacities::ROOMY_PILES};
use crate::generate::games::DISTANCES;

/// Every operation has every field, so that a change of its kind keeps the rest.
#[derive(Arbitrary, Clone, Copy)]
pub struct Operation {
    pub(super) kind: Kind,
    game: u8,
    pub(super) position: u8,
    work: u8,
    finish: bool,
    pub(super) choice: u32,
}

#[derive(Arbitrary, Clone, Copy)]
pub(super) enum Kind {
    Solve,
    Start,
    Resume,
    SolveTable,
    StartTable,
    Fill,
    Query,
    OwnWay,
    Export,
    Game,
}

impl Operation {
    pub(super) fn goal<W: World>(self, world: &W) -> Goal<W::Position> {
        // The first is the one that may be large.
        let game = [0, 1, 2, 0][usize::from(self.game % 4)];
        let budgets = [0, 20, 900, 1024, 5000, u32::MAX - 1, u32::MAX];
        let budget = budgets.get(self.choice as usize % 16);
        Goal {
            game,
            position: world.position(game, self.position),
            budget: budget.copied().unwrap_or(ROOMY_PILES as u32),
        }
    }

    /// A quarter of the budgets are just enough or just too small. This says how much they lack.
    pub(super) fn shortfall(self) -> Option<u32> {
        (self.choice % 16 >= 12).then_some(self.choice % 2)
    }

    pub(super) fn slice(self) -> Slice {
        let works: &[u32] = match self.shortfall() {
            // These pause in a long window, and the repeats still take them to the budget's end.
            Some(_) => &[64, 100, 128],
            None => &[2, 0, 1, 7, 64, 200, 5000, u32::MAX - 1, u32::MAX],
        };
        Slice {
            work: works[usize::from(self.work) % works.len()],
            finish: self.finish || self.shortfall().is_some(),
        }
    }

    /// How many more slices come first, while the work is pending. Chance alone would seldom take a
    /// period search through its pauses.
    pub(super) fn repeats<W: World>(self) -> u32 {
        let is_repeated = self.work >= 128 || self.shortfall().is_some();
        if W::IS_BALLS && is_repeated { 200 } else { 0 }
    }

    /// Three times in four, `fill` is given the table's own goal, with its position nudged.
    pub(super) fn nudge(self) -> Option<Nudge> {
        let (same, other) = (Some(Nudge::By(0)), Some(self.some_nudge(8)));
        [same, other, other, None][usize::from(self.game / 64)]
    }

    /// Half of the calls that leave a fill pending go on to finish it for another position.
    pub(super) fn interruption(self) -> Option<Nudge> {
        (self.choice >> 24 & 1 == 1).then(|| self.some_nudge(16))
    }

    /// Chooses a nudge by the byte of `choice` that starts at this bit.
    fn some_nudge(self, bit: u32) -> Nudge {
        let index = usize::from((self.choice >> bit) as u8) % (DISTANCES.len() * 3 / 2);
        DISTANCES
            .get(index)
            .map_or(Nudge::ToFit, |&by| Nudge::By(by))
    }

    pub(super) fn skill_and_roll(self) -> (u8, u32) {
        (self.work % 128, self.choice)
    }

    pub(super) fn describe<W: World>(self, world: &W) -> String {
        let Goal {
            game,
            position,
            budget,
        } = self.goal(world);
        let slice = self.slice();
        let at = format!("game {game} at {}", W::flags(position));
        let budget = match self.shortfall() {
            _ if !W::IS_BALLS => String::new(),
            Some(shortfall) => format!(", the least budget that answers, less {shortfall}"),
            None => format!(", budget {budget}"),
        };
        let mut run = format!("run({})", slice.work);
        if let repeats @ 1.. = self.repeats::<W>() {
            run += &format!(" and up to {repeats} more of 1 to 3 times that");
        }
        if slice.finish {
            run += ", finish";
        }
        let own = self.nudge().map_or(String::new(), |nudge| {
            format!("its own goal nudged {nudge:?}, or if it has none, ")
        });
        let then = self.interruption().map_or(String::new(), |nudge| {
            format!("; if pending, fill its own goal nudged {nudge:?}, finish; query")
        });
        match self.kind {
            Kind::Solve => format!("solver: solve {at}{budget}"),
            Kind::Start => format!("solver: start {at}{budget}, {run}"),
            Kind::Resume => format!("solver: resume each game; resume its own, {run}"),
            Kind::SolveTable => format!("table: solve {at}; query"),
            Kind::StartTable => format!("table: start {at}, {run}{then}"),
            Kind::Fill => format!("table: fill {own}{at}, {run}; query{then}"),
            Kind::Query => "table: query each game".to_owned(),
            Kind::OwnWay if W::IS_BALLS => format!("solver: values near {at}{budget}"),
            Kind::OwnWay => format!("solver: solve_unsorted {at}"),
            Kind::Export => format!("solve in one call, bake and export {at}"),
            Kind::Game if W::IS_BALLS => format!("list and play the moves of {at}"),
            Kind::Game => format!("list and play the moves of {at}; solve from its holes"),
        }
    }
}
