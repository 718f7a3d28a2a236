//! The openings of several piles at once, as the judge asks for them.

use super::{Error, Game, Position, Search, Solver, fingerprint::NO_GAME, kernels::short_piles};
use crate::Outcome;

impl<const WINDOW: usize> Solver<WINDOW> {
    /// Gives the value of the opening for each of several piles. The values are those that
    /// [`solve`](Self::solve) gives, but all the piles together take only two sweeps.
    ///
    /// ```
    /// use plywise::balls::{DEFAULT_BUDGET, Game, JudgeSolver, Rule};
    ///
    /// let game = Game::new(&[1, 2, 3], Rule::Odd)?;
    /// let values = JudgeSolver::new().values(game, [1, 2, 3, 4, 5], DEFAULT_BUDGET)?;
    /// assert_eq!(values.map(|value| value.symbol()), ['+', '0', '+', '0', '-']);
    /// # Ok::<(), plywise::balls::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`solve`](Self::solve), for any of the piles.
    pub fn values<const PILES: usize>(
        &mut self,
        game: Game<'_>,
        piles: [u64; PILES],
        budget: u32,
    ) -> Result<[Outcome; PILES], Error> {
        self.progress.fingerprint = NO_GAME;
        let needed = game.largest_take().into();
        if needed > WINDOW {
            return Err(Error::WindowFull { needed });
        }
        // The kernel's kilobyte of stack is too much for a chip. A PC runs both ways.
        if usize::BITS >= 64
            && piles.iter().all(|&pile| pile <= budget.into())
            && let Some(values) = short_piles::values(game, piles)
        {
            return Ok(values);
        }
        // A sweep keeps the half of each row that has one total, and an opening's total is its pile.
        let mut values = [Outcome::Draw; PILES];
        for parity in [0, 1] {
            let open = piles.map(|pile| (pile % 2 == parity).then_some(pile));
            if let Some(&largest) = open.iter().flatten().max() {
                let search = self.start_unchecked(game, Position::start(largest), budget);
                value_each(search, open, &mut values)?;
            }
        }
        Ok(values)
    }
}

/// Runs a search for the largest of the `open` piles, and values each as it passes.
fn value_each<const PILES: usize>(
    Search { progress, game }: Search<'_>,
    mut open: [Option<u64>; PILES],
    values: &mut [Outcome; PILES],
) -> Result<(), Error> {
    let mut end = progress.end;
    while let Some(&nearest) = open.iter().flatten().min() {
        let stop = nearest.min(end.into()) as u32;
        if let Some(period) = progress.advance(&game, stop, u32::MAX) {
            for pile in open.iter_mut().flatten() {
                *pile = period.reduce(*pile).into();
            }
            end = u32::MAX;
            continue;
        }
        if nearest > stop.into() {
            return Err(Error::BudgetSpent);
        }
        let answer = progress.answer(&game);
        for (pile, value) in open.iter_mut().zip(&mut *values) {
            if *pile == Some(nearest) {
                *pile = None;
                *value = answer.value;
            }
        }
    }
    Ok(())
}
