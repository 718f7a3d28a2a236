//! One C call: spoiling an argument, and comparing what comes back.

use std::{
    cell::Cell,
    fmt::{self, Debug},
    mem::{self, MaybeUninit},
    ptr,
    rc::Rc,
};

use arbitrary::Arbitrary;
use plywise_ffi::{Object as Opaque, plywise_layout};

use super::{
    Api, Init,
    status::{self, *},
};
use crate::report::mismatch;

/// A C object on the heap, where the sanitizer guards both of its ends.
pub struct Object<T>(pub *mut Opaque<T>);

impl<T> Object<T> {
    const SIZE: u32 = size_of::<Opaque<T>>() as u32;

    pub fn zeroed() -> Self {
        let mut memory = Box::<Opaque<T>>::new_uninit();
        unsafe { memory.as_mut_ptr().write_bytes(0, 1) };
        Self(Box::into_raw(memory).cast())
    }

    pub fn made_by(init: Init<T>) -> Self {
        let object = Self::zeroed();
        object.init(|object, size, layout| unsafe { init(object, size, layout) });
        object
    }

    /// Copies the object's bytes to another address.
    pub fn copy(&self) -> Self {
        let copy = Self::zeroed();
        unsafe { copy.0.copy_from(self.0, 1) };
        copy
    }

    /// Gives `init` the first three arguments of an `_init_checked`, which must succeed.
    pub fn init(&self, init: impl FnOnce(*mut Opaque<T>, u32, u32) -> i32) {
        assert_eq!(init(self.0, Self::SIZE, plywise_layout()), OK);
    }
}

impl<T> Drop for Object<T> {
    fn drop(&mut self) {
        // So that a late read shows without the sanitizer too.
        unsafe { self.0.cast::<u32>().write_volatile(0xDDDD_DDDD) };
        drop(unsafe { Box::from_raw(self.0.cast::<MaybeUninit<Opaque<T>>>()) });
    }
}

/// Most values spoil nothing. The highest spoil the position, or one of the arguments in turn.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Fault(u8);

impl Fault {
    pub const NONE: Self = Self(0);

    /// Of the 128 targets, five are arguments and four are the position. The rest spoil nothing.
    const HARMLESS_TARGETS: i32 = 128 - 5 - 4;

    /// What to spoil: 1 to 5 number the arguments, more is the position, and less is nothing.
    fn target(self) -> i32 {
        i32::from(self.0 / 2) + 1 - Self::HARMLESS_TARGETS
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.target() {
            ..=0 => Ok(()),
            1..=5 => f.write_str(", and a bad pointer, size or layout"),
            _ => f.write_str(", and an invalid position"),
        }
    }
}

/// What a call must give, and another status that it may give in its place.
pub struct Expect<T>(Result<T, i32>, Option<i32>);

impl<T> From<Result<T, i32>> for Expect<T> {
    fn from(result: Result<T, i32>) -> Self {
        Self(result, None)
    }
}

impl<T> Expect<T> {
    pub fn or(self, excuse: Option<i32>) -> Self {
        Self(self.0, excuse)
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Expect<U> {
        Expect(self.0.map(change), self.1)
    }
}

pub struct Call {
    /// Counts down to the argument that is spoiled.
    fuse: i32,
    other_way: bool,
    spoils_position: bool,
    spoiled: Option<i32>,
    was_refused: Cell<bool>,
    number: usize,
    game_name: &'static str,
    function: &'static str,
    /// The command that shows the game.
    command: Box<dyn Fn() -> String>,
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            number,
            game_name,
            function,
            ..
        } = self;
        write!(f, "call {number}: plywise_{game_name}_{function}")
    }
}

impl Call {
    pub fn new(number: usize, fault: Fault, game_name: &'static str, command: Rc<str>) -> Self {
        Self {
            fuse: fault.target().max(0),
            other_way: fault.0 % 2 == 1,
            spoils_position: fault.target() > 5,
            spoiled: None,
            was_refused: Cell::new(false),
            number,
            game_name,
            function: "",
            command: Box::new(move || command.to_string()),
        }
    }

    /// The function's name, after `plywise_` and the game's.
    pub fn named(&mut self, function: &'static str) -> &mut Self {
        self.function = function;
        self
    }

    /// Says what the call is asked about, where that may not be its game's opening.
    pub fn about<G: Api>(&mut self, rules: &G::Rules, position: G::Position) {
        let rules = rules.clone();
        self.command = Box::new(move || G::command(&rules, position));
    }

    /// Calls an `_init_checked` that has no other arguments, and says whether it succeeded.
    pub fn initialises<T>(
        &mut self,
        function: &'static str,
        init: Init<T>,
        object: &Object<T>,
    ) -> bool {
        let (object, size, layout) = self.named(function).init(object);
        self.status(unsafe { init(object, size, layout) }, Ok(()).into())
            .is_some()
    }

    pub fn is_good(&self) -> bool {
        self.spoiled.is_none()
    }

    pub fn was_refused(&self) -> bool {
        self.was_refused.get()
    }

    fn spoils(&mut self, status: i32) -> bool {
        self.fuse -= 1;
        self.spoiled = self.spoiled.or((self.fuse == 0).then_some(status));
        self.fuse == 0
    }

    pub fn pointer<T>(&mut self, good: *const T) -> *mut T {
        match (self.spoils(BAD_POINTER), self.other_way) {
            (false, _) => good.cast_mut(),
            (true, false) => ptr::null_mut(),
            (true, true) => good.cast_mut().wrapping_byte_add(1),
        }
    }

    pub fn position<G: Api>(&self, good: G::Position) -> G::Position {
        if self.spoils_position {
            G::invalid(good, self.other_way)
        } else {
            good
        }
    }

    /// The pointer to what [`position`](Self::position) gave.
    pub fn asked<P>(&mut self, position: *const P) -> *mut P {
        self.spoiled = self
            .spoiled
            .or(self.spoils_position.then_some(INVALID_POSITION));
        self.pointer(position)
    }

    /// The first three arguments of an `_init_checked`.
    pub(super) fn init<T>(&mut self, object: &Object<T>) -> (*mut Opaque<T>, u32, u32) {
        let size = Object::<T>::SIZE - u32::from(self.spoils(HEADER_MISMATCH));
        let layout = plywise_layout() ^ u32::from(self.spoils(HEADER_MISMATCH));
        (self.pointer(object.0), size, layout)
    }

    /// Checks a status, and gives the model's result if the call succeeded.
    #[track_caller]
    pub fn status<T>(&self, status: i32, Expect(result, excuse): Expect<T>) -> Option<T> {
        let errors = [self.spoiled, result.as_ref().err().copied()];
        let succeeds = (errors == [None; 2]).then_some(OK);
        let allowed = errors.into_iter().chain([succeeds, excuse]).flatten();
        if !allowed.clone().any(|each| each == status) {
            let allowed: Vec<_> = allowed.map(status::name).collect();
            mismatch(self, &status::name(status), &allowed, &(self.command)());
        }
        self.was_refused.set(!matches!(status, OK | PENDING));
        result.ok().filter(|_| status == OK)
    }

    /// The status, and the output if it was written.
    pub fn output<T: Copy + PartialEq>(
        &mut self,
        function: impl FnOnce(&mut Self, *mut T) -> i32,
    ) -> (i32, Option<T>) {
        let mut output = unwritten();
        let pointer = self.pointer(&raw mut output);
        (
            function(self, pointer),
            Some(output).filter(|&output| output != unwritten()),
        )
    }

    #[track_caller]
    pub fn compare<T: Debug + PartialEq>(
        &self,
        status: i32,
        written: Option<T>,
        expected: Expect<T>,
    ) {
        let expected = self.status(status, expected);
        if written != expected {
            mismatch(self, &written, &expected, &(self.command)());
        }
    }

    /// Checks a function that writes a list, or only its length if the capacity is 0.
    pub fn list<T: Copy + PartialEq, U: Debug + PartialEq>(
        &mut self,
        capacity: u8,
        plain: impl Fn(T) -> U,
        Expect(expected, excuse): Expect<Vec<U>>,
        function: impl FnOnce(&mut Self, *mut T, u32, *mut u32) -> i32,
    ) {
        let capacity = [0, 1, 2, 3, 4, 13_000][usize::from(capacity % 6)];
        let mut array = vec![unwritten(); capacity];
        let first = if capacity == 0 {
            ptr::null_mut()
        } else {
            self.pointer(array.as_mut_ptr())
        };
        let (status, count) =
            self.output(|call, count| function(call, first, capacity as u32, count));
        let items: Vec<U> = array
            .into_iter()
            .filter(|&item| item != unwritten())
            .map(plain)
            .collect();
        assert!(
            count.is_some() || items.is_empty(),
            "{self} wrote items and no count"
        );
        let expected = expected.and_then(|list| match list.len() {
            len if capacity == 0 => Ok((len as u32, Vec::new())),
            len if len > capacity => Err(ARRAY_FULL),
            len => Ok((len as u32, list)),
        });
        self.compare(status, count.zip(Some(items)), Expect(expected, excuse));
    }
}

/// Bytes that no generated game gives. Every output type is made of integers, so they are valid.
fn unwritten<T: Copy>() -> T {
    unsafe { mem::transmute_copy(&[0xA5u8; 8]) }
}
