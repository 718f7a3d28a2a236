//! The ball game's limits and refusals.

use plywise::{
    Outcome, Player,
    balls::{self, Error, Game, JudgeSolver, Position, Rule, Solver},
};

#[test]
fn bad_takes_and_positions_are_refused() {
    for takes in [&[][..], &[0], &[3, 0, 1], &[1, 0]] {
        assert_eq!(Game::new(takes, Rule::Odd).err(), Some(Error::InvalidTakes));
    }
    for (pile, held) in [
        (1, [u64::MAX, 0]),
        (0, [1, u64::MAX]),
        (u64::MAX - 1, [1, 1]),
    ] {
        assert_eq!(
            Position::new(pile, held, Player::First),
            Err(Error::InvalidPosition)
        );
    }
    assert_eq!(
        balls::solve(&[1, 100], Rule::Odd, 5),
        Err(Error::WindowFull { needed: 100 })
    );
}

#[test]
fn a_full_table_names_a_larger_capacity() {
    let (game, mut table) = (
        Game::new(&[1, 7, 88], Rule::Odd).unwrap(),
        balls::Table::<20>::new(),
    );
    let filled = table.solve(game, Position::start(21));
    assert_eq!(filled.err(), Some(Error::TableFull { needed: 21 }));
}

#[test]
fn a_take_must_be_the_games_and_must_fit() {
    let game = Game::new(&[6, 1, 4, 1], Rule::Odd).unwrap();
    assert!(game.takes().eq([1, 4, 6]));
    let position = Position::new(5, [10, 20], Player::Second).unwrap();
    assert_eq!(position.held(), [10, 20]);
    for take in [0, 2, 5, 6, u16::MAX] {
        assert_eq!(
            game.play(position, take),
            Err(Error::IllegalMove),
            "take {take}"
        );
    }
    assert_eq!(
        game.play(position, 4),
        Position::new(1, [10, 24], Player::First)
    );
}

#[test]
fn both_even_is_a_draw_like_both_odd() {
    let game = Game::new(&[2], Rule::default()).unwrap();
    let end = |held| {
        game.outcome(Position::new(1, held, Player::First).unwrap())
            .unwrap()
    };
    let expected = [Outcome::Draw, Outcome::Draw, Outcome::Win, Outcome::Loss];
    assert_eq!([[2, 4], [1, 3], [1, 2], [2, 1]].map(end), expected);
}

#[test]
fn the_largest_take_of_a_u16_is_solved() {
    let game = Game::new(&[u16::MAX], Rule::Last).unwrap();
    let mut solver = Solver::<65_535>::default();
    let best = |pile| {
        solver
            .solve(game, Position::start(pile), 70_000)
            .unwrap()
            .best
    };
    assert_eq!(
        [65_534, 65_535, 65_540].map(best),
        [None, Some(u16::MAX), Some(u16::MAX)]
    );
}

#[test]
fn the_judges_solver_takes_160_bytes() {
    assert!(size_of::<JudgeSolver>() <= 160);
}

#[test]
fn the_opponent_finishes_a_won_game_at_once() {
    static GAME: balls::Solution<'static> = balls::bake!(&[1, 2, 9], Rule::Odd);
    let nine = balls::Position::start(9);
    assert_eq!(GAME.answer(nine).unwrap().best, Some(1));
    assert_eq!(
        [100, 255].map(|skill| GAME.choose(nine, skill, 99)),
        [Ok(Some(9)); 2]
    );
    let rolls = [49, 50, 150, 250, 350].map(|roll| GAME.choose(nine, 50, roll).unwrap().unwrap());
    assert_eq!(rolls, [9, 1, 2, 9, 1]);
}
