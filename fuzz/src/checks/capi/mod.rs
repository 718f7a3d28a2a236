//! Sequences of C calls, with null pointers and bad arguments, against the Rust API.

#![allow(unsafe_op_in_unsafe_fn)]

mod balls;
mod pool;

use std::{fmt::Debug, mem::MaybeUninit, ptr};

use plywise_ffi::{Object, Status, capacity::LAYOUT};

use super::super::generate::Dice;

pub fn check(data: &[u8]) {
    let mut dice = Dice::new(data);
    let is_pool = dice.one_of(&[true, false]);
    let calls = if is_pool { pool::calls } else { balls::calls };
    // Safety: every pointer that the calls make is null, misaligned or valid.
    unsafe { calls(&mut dice) }
}

/// A zeroed C object on the heap, where the sanitizer guards both of its ends.
struct Owned<T>(*mut Object<T>);

impl<T> Owned<T> {
    const SIZE: u32 = size_of::<Object<T>>() as u32;

    fn new() -> Self {
        let mut memory = Box::<Object<T>>::new_uninit();
        unsafe { memory.as_mut_ptr().write_bytes(0, 1) };
        Self(Box::into_raw(memory).cast())
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        drop(unsafe { Box::from_raw(self.0.cast::<MaybeUninit<Object<T>>>()) });
    }
}

/// One call. It may spoil one of the arguments, and then the call must fail.
struct Call {
    /// Counts down to the argument that is spoiled.
    fuse: i32,
    misalign: bool,
    spoiled: Option<Status>,
    /// The game, for a failure's message.
    game: String,
}

impl Call {
    fn new(dice: &mut Dice<'_>, game: &impl ToString) -> Self {
        let (fuse, misalign) = (dice.within(0..=31) - 26, dice.one_of(&[false, true]));
        Self {
            fuse,
            misalign,
            spoiled: None,
            game: game.to_string(),
        }
    }

    fn spoils(&mut self, status: Status) -> bool {
        self.fuse -= 1;
        self.spoiled = self.spoiled.or((self.fuse == 0).then_some(status));
        self.fuse == 0
    }

    fn pointer<T>(&mut self, good: *const T) -> *mut T {
        match (self.spoils(Status::BadPointer), self.misalign) {
            (false, _) => good.cast_mut(),
            (true, false) => ptr::null_mut(),
            (true, true) => good.cast_mut().wrapping_byte_add(1),
        }
    }

    /// The first three arguments of an `_init_checked`.
    fn init<T>(&mut self, object: &Owned<T>) -> (*mut Object<T>, u32, u32) {
        let size = Owned::<T>::SIZE - u32::from(self.spoils(Status::HeaderMismatch));
        let layout = LAYOUT ^ u32::from(self.spoils(Status::HeaderMismatch));
        (self.pointer(object.0), size, layout)
    }

    /// Compares a status with the model's, and gives the model's result if the call was made.
    fn expect<T>(&self, status: i32, model: Result<T, Status>) -> Option<T> {
        let errors = [self.spoiled, model.as_ref().err().copied()];
        let allowed: Vec<i32> = errors
            .iter()
            .flatten()
            .map(|&status| status as i32)
            .collect();
        let is_right = allowed.contains(&status) || (allowed.is_empty() && status == 0);
        assert!(is_right, "status {status}, not {errors:?}: {}", self.game);
        model.ok().filter(|_| status == 0)
    }

    /// For a function with an output, which must be the model's, or untouched.
    fn output<T: Copy + Debug + PartialEq>(
        &mut self,
        before: T,
        model: Result<T, Status>,
        function: impl FnOnce(&mut Self, *mut T) -> i32,
    ) -> T {
        let mut output = before;
        let pointer = self.pointer(&raw mut output);
        let status = function(self, pointer);
        assert_eq!(
            output,
            self.expect(status, model).unwrap_or(before),
            "{}",
            self.game
        );
        output
    }

    /// For a function that writes a list into an array of `capacity`.
    fn list<T: Copy + Debug + PartialEq>(
        &mut self,
        (filler, capacity): (T, usize),
        model: Result<Vec<T>, Status>,
        function: impl FnOnce(&mut Self, *mut T, u32, *mut u32) -> i32,
    ) {
        let (mut array, mut count) = (vec![filler; capacity], u32::MAX);
        let first = if capacity == 0 {
            ptr::null_mut()
        } else {
            self.pointer(array.as_mut_ptr())
        };
        let model = model.and_then(|list| {
            (capacity == 0 || list.len() <= capacity)
                .then_some(list)
                .ok_or(Status::ArrayFull)
        });
        let count_pointer = self.pointer(&raw mut count);
        let status = function(self, first, capacity as u32, count_pointer);

        let list = self.expect(status, model);
        assert_eq!(
            count,
            list.as_ref().map_or(u32::MAX, |list| list.len() as u32),
            "{}",
            self.game
        );
        let mut expected = list.unwrap_or_default();
        expected.resize(capacity, filler);
        assert_eq!(array, expected, "{}", self.game);
    }

    /// For a `_solver_run`, which ends the model's search unless it is pending or spoiled.
    fn run<T: Copy + Debug + PartialEq>(
        &mut self,
        before: T,
        search: &mut Option<Result<T, Status>>,
        function: impl FnOnce(&mut Self, *mut T) -> i32,
    ) {
        let mut output = before;
        let pointer = self.pointer(&raw mut output);
        let status = function(self, pointer);
        let model = match *search {
            Some(_) if status == Status::Pending as i32 => Err(Status::Pending),
            Some(Err(Status::PoolChanged)) => Err(Status::PoolChanged),
            _ => search
                .take_if(|_| self.spoiled.is_none())
                .unwrap_or(Err(Status::NotStarted)),
        };
        assert_eq!(
            output,
            self.expect(status, model).unwrap_or(before),
            "{}",
            self.game
        );
    }
}

/// Two results that must both be good. Where neither is, the C function reports the first.
fn both<A, B>(first: Result<A, Status>, second: Result<B, Status>) -> Result<(A, B), Status> {
    Ok((first?, second?))
}
