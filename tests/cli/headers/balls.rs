use std::sync::Mutex;

use fastrand::Rng;
use plywise::{
    Player,
    balls::{Game, Position, Solution, Table},
};
use plywise_reference::commas;

use super::program::{Program, narrowest};

pub fn add(
    program: &mut Program,
    random: &mut Rng,
    takes: &[u16],
    rule: usize,
    max_pile: Option<u32>,
) {
    static TABLE: Mutex<Table<1_000_000>> = Mutex::new(Table::new());
    let rule = ["odd", "even", "last", "misere"][rule % 4];
    let limit = max_pile.map_or(String::new(), |pile| format!("--max-pile {pile}"));
    let name = program.export(&format!(
        "balls --takes {} --rule {rule} {limit}",
        commas(takes)
    ));
    let top = max_pile.unwrap_or(u32::MAX);
    let largest_take = u32::from(*takes.iter().max().unwrap());

    program.expect(format!("{}_MAX_PILE", name.to_uppercase()), top);
    let bytes = narrowest(top.max(largest_take));
    program.expect(format!("sizeof({name}_number)"), bytes);
    if let Some(above) = top.checked_add(1) {
        program.expect(format!("{name}_value({above}u, 0, 0)"), 2);
        program.expect(format!("{name}_best({above}u, 0, 0)"), 0);
        program.expect(format!("{name}_choose({above}u, 0, 0, 0, 0)"), 0);
        for pile in [above, above.max(256), above.max(65_536), u32::MAX] {
            program.expect(format!("{name}_start(&game, {pile}u)"), false);
        }
    }

    let game = Game::new(takes, rule.parse().unwrap()).unwrap();
    let mut table = TABLE.lock().unwrap();
    let solution = table.solve(game, Position::start(top.into()));
    let mut header = Header {
        program,
        random,
        name,
        game,
        solution: solution.unwrap(),
    };
    for round in 0..48 {
        let (low, near) = (
            header.random.u32(..4 * largest_take + 9),
            header.random.u32(..4),
        );
        let any = header.random.u32(..=top);
        let edge = (1 << [8, 15, 16][round % 3]) + 1 - near;
        let pile = [low, any, top.saturating_sub(near), edge][round % 4].min(top);
        header.ask(pile);
        if round < 4 {
            header.play(pile);
        }
    }
}

struct Header<'a> {
    program: &'a mut Program,
    random: &'a mut Rng,
    name: String,
    game: Game<'a>,
    solution: Solution<'a>,
}

impl Header<'_> {
    fn ask(&mut self, pile: u32) {
        let Self {
            program,
            random,
            name,
            game,
            solution,
        } = self;
        let (mine, theirs, roll) = (u32::MAX - random.u32(..2), random.u32(..), random.u32(..));
        let skill = random.choice([100, 100, 255, 0, 50]).unwrap();
        let held = [mine.into(), theirs.into()];
        let position = Position::new(pile.into(), held, Player::First).unwrap();
        let (answer, at) = (
            solution.answer(position).unwrap(),
            format!("{pile}u, {mine}u, {theirs}u"),
        );
        program.expect(format!("{name}_value({at})"), answer.value as i8);
        program.expect(format!("{name}_best({at})"), answer.best.unwrap_or(0));
        let chosen = solution.choose(position, skill, roll).unwrap();
        program.expect(
            format!("{name}_choose({at}, {skill}, {roll}u)"),
            chosen.unwrap_or(0),
        );
        let take =
            u32::from(chosen.unwrap_or(1)) + random.choice([0, 0, 1, 1 << 8, 1 << 16]).unwrap();
        let is_legal = game.moves(position).any(|legal| u32::from(legal) == take);
        program.expect(format!("{name}_is_legal({pile}u, {take})"), is_legal);
    }

    /// To the end, or for twelve moves.
    fn play(&mut self, pile: u32) {
        let Self {
            program,
            random,
            name,
            game,
            solution,
        } = self;
        let mut position = Position::start(pile.into());
        program.expect(format!("{name}_start(&game, {pile}u)"), true);
        for _ in 0..12 {
            let (skill, roll) = (random.u8(..=100), random.u16(..));
            let reply = solution.choose(position, skill, roll.into()).unwrap();
            program.expect(
                format!("{name}_reply(&game, {skill}, {roll})"),
                reply.unwrap_or(0),
            );
            program.expect(format!("{name}_play(&game, 0)"), false);
            program.expect(format!("{name}_pile(&game)"), position.pile() as i64);
            program.expect(format!("{name}_turn(&game)"), position.turn() as u8);
            program.expect(format!("{name}_is_over(&game)"), reply.is_none());
            let index = random.u8(..4);
            let legal = game.moves(position).nth(index.into());
            program.expect(format!("{name}_move(&game, {index})"), legal.unwrap_or(0));
            let Some(take) = reply else {
                let sign = [1, -1][position.turn() as usize];
                let result = sign * game.outcome(position).unwrap() as i8;
                return program.expect(format!("{name}_result(&game)"), result);
            };
            program.expect_no_cutting_down(name, take.into());
            program.expect(format!("{name}_play(&game, {take})"), true);
            position = game.play(position, take).unwrap();
        }
    }
}
