//! Questions to a table or a game.

use super::{Game, Kind, Model};
use crate::{
    c_api::{Api, Expect, status::*},
    tally::Claim,
};

#[expect(unsafe_op_in_unsafe_fn, reason = "nearly every line is a C call")]
impl<G: Api> Model<G> {
    pub(super) unsafe fn query(
        &mut self,
        kind: Kind,
        position: G::Position,
        choice: u8,
        roll: u16,
    ) {
        let (c, table) = (G::FUNCTIONS, &self.table);
        let solved = table.work.as_ref().filter(|work| work.status == OK);
        if let Some(work) = solved {
            self.call.about::<G>(&work.rules, position);
        }
        let expected = match solved.map(|work| (work, work.covers(position))) {
            _ if !table.is_initialised => Expect::from(Err(NOT_INITIALISED)),
            None | Some((_, Claim::No)) => Expect::from(Err(NOT_IN_TABLE)),
            Some((work, claim)) => {
                let excuse = (claim == Claim::Maybe).then_some(NOT_IN_TABLE);
                Expect::from(Ok(G::analysis(&work.rules, position))).or(excuse)
            }
        };
        let (table, asked) = (table.object.0, self.call.position::<G>(position));
        if kind == Kind::Answer {
            let call = self.call.named("table_answer");
            let (status, answer) = call
                .output(|call, answer| (c.answer)(call.pointer(table), call.asked(&asked), answer));
            call.compare(
                status,
                answer.map(G::answer),
                expected.map(|all| all.answer()),
            );
        } else if kind == Kind::ValuedMoves {
            let call = self.call.named("table_moves");
            call.list(
                choice,
                G::valued,
                expected.map(|all| all.moves),
                |call, first, capacity, count| {
                    (c.valued_moves)(
                        call.pointer(table),
                        call.asked(&asked),
                        first,
                        capacity,
                        count,
                    )
                },
            );
        } else {
            let skill = u32::from(choice % 128) + u32::from(choice / 128) * 256;
            let roll = u32::from(roll) * 65_537;
            let call = self.call.named("table_choose");
            let (status, chosen) = call.output(|call, chosen| {
                (c.choose)(call.pointer(table), call.asked(&asked), skill, roll, chosen)
            });
            call.compare(
                status,
                chosen.map(Into::into),
                expected.map(|all| all.choice(skill, roll).unwrap_or(0)),
            );
        }
    }

    pub(super) unsafe fn ask_game(&mut self, kind: Kind, choice: u8) {
        let (c, position, rules) = (G::FUNCTIONS, self.position(), self.rules(true));
        if let Ok(rules) = &rules {
            self.call.about::<G>(rules, position);
        }
        let legal = rules.clone().map(|rules| G::legal(&rules, position));
        let Game {
            api,
            object,
            history,
            ..
        } = &mut self.games[self.game];
        let (game, asked) = (object.0, self.call.position::<G>(position));
        if kind == Kind::Moves {
            self.call.named("game_moves").list(
                choice,
                Into::into,
                legal.into(),
                |call, first, capacity, count| {
                    (c.moves)(
                        call.pointer(game),
                        call.asked(&asked),
                        first,
                        capacity,
                        count,
                    )
                },
            );
        } else if kind == Kind::Play {
            let (amount, mut played) = (api.some_move(choice, position), asked);
            let call = self.call.named("game_play");
            let pointer = call.asked(&raw mut played);
            let status = (c.play)(call.pointer(game), pointer, amount);
            let expected = legal.and_then(|legal| match legal.contains(&amount.into()) {
                true => G::after(position, amount),
                false => Err(ILLEGAL_MOVE),
            });
            let changed = Some(played).filter(|&played| played != asked);
            call.compare(status, changed, expected.into());
            history.extend(changed);
        } else {
            let call = self.call.named("game_outcome");
            let (status, outcome) = call.output(|call, outcome| {
                (c.outcome)(call.pointer(game), call.asked(&asked), outcome)
            });
            let is_over = legal.is_ok_and(|legal| legal.is_empty());
            let expected = rules.map(|rules| {
                if is_over {
                    G::ending(&rules, position)
                } else {
                    UNFINISHED
                }
            });
            call.compare(status, outcome.map(i64::from), expected.into());
        }
    }
}
