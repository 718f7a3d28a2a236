use std::sync::Mutex;

use fastrand::Rng;
use plywise::{
    Player,
    pool::{Game, Position, Solution, Steps, Table},
};
use plywise_reference::commas;

use super::program::{Program, narrowest};

pub fn add(program: &mut Program, random: &mut Rng, (min, max): (i32, i32), mut numbers: Vec<i32>) {
    static TABLE: Mutex<Table<65_536, 100>> = Mutex::new(Table::new());
    // A long list is a whole range, which is too long for a command line in full.
    let list = match numbers.len() {
        ..100 => commas(&numbers),
        count => format!("1..{count}"),
    };
    let name = program.export(&format!(
        "pool --min-step {min} --max-step {max} --numbers={list}"
    ));
    numbers.sort_unstable();
    let largest = numbers.last().copied().filter(|&largest| largest >= min);
    program.expect(
        format!("sizeof({name}_number)"),
        narrowest(largest.unwrap_or(0) as u32),
    );
    program.expect(format!("{name}_best(INT32_MIN) + {name}_best(-1)"), 0);

    let game = Game::sorted(Steps::new(min, max).unwrap(), &numbers).unwrap();
    let mut table = TABLE.lock().unwrap();
    let solution = table.solve(game, Position::start());
    let mut header = Header {
        program,
        random,
        name,
        game,
        solution: solution.unwrap(),
    };
    let some = numbers.iter().take(10).chain(numbers.iter().rev().take(10));
    let lasts = some.flat_map(|&number| {
        [
            number,
            number.saturating_sub(min),
            number.saturating_sub(max),
        ]
    });
    for last in lasts
        .chain([0, 256, 65_536, i32::MAX])
        .filter(|&last| last >= 0)
    {
        header.ask(last);
    }
    header.play();
    header.play();
}

struct Header<'a> {
    program: &'a mut Program,
    random: &'a mut Rng,
    name: String,
    game: Game<'a>,
    solution: Solution<'a>,
}

impl Header<'_> {
    fn ask(&mut self, last: i32) {
        let Self {
            program,
            random,
            name,
            game,
            solution,
        } = self;
        let position = Position::new(last, [0, 0], Player::First).unwrap();
        let (answer, roll) = (solution.answer(position).unwrap(), random.u32(..));
        program.expect(format!("{name}_value({last})"), answer.value);
        program.expect(format!("{name}_best({last})"), answer.best.unwrap_or(0));
        let chosen = solution.choose(position, 70, roll).unwrap().unwrap_or(0);
        program.expect(format!("{name}_choose({last}, 70, {roll}u)"), chosen);
        let pick = chosen.saturating_add(random.choice([0, 0, -1, 1, 1 << 8, -(1 << 16)]).unwrap());
        let is_legal = game.play(position, pick).is_ok();
        program.expect(format!("{name}_is_legal({last}, {pick})"), is_legal);
    }

    /// To the end, or for twelve moves.
    fn play(&mut self) {
        let Self {
            program,
            random,
            name,
            game,
            solution,
        } = self;
        let mut position = Position::start();
        program.statement(format!("{name}_start(&game)"));
        for _ in 0..12 {
            let (skill, roll) = (random.u8(..=100), random.u16(..));
            let reply = solution.choose(position, skill, roll.into()).unwrap();
            program.expect(
                format!("{name}_reply(&game, {skill}, {roll})"),
                reply.unwrap_or(0),
            );
            program.expect(format!("{name}_play(&game, {})", position.last()), false);
            program.expect(format!("{name}_last(&game)"), position.last());
            program.expect(format!("{name}_turn(&game)"), position.turn() as u8);
            program.expect(format!("{name}_is_over(&game)"), reply.is_none());
            let index = random.choice([0, 1, 2, 255]).unwrap();
            let legal = game.moves(position).nth(index);
            program.expect(format!("{name}_move(&game, {index})"), legal.unwrap_or(0));
            let Some(pick) = reply else {
                let [first, second] = position.scores();
                return program.expect(format!("{name}_result(&game)"), first.cmp(&second) as i8);
            };
            program.expect_no_cutting_down(name, pick.into());
            program.expect(format!("{name}_play(&game, {pick})"), true);
            position = game.play(position, pick).unwrap();
        }
    }
}
