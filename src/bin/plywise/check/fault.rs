//! What is wrong with a run, from what was seen of it.

use super::{
    Quiz,
    program::{Crash, Ending, Run, crash},
};

/// What Java, Python, Node.js, Rust, C++ and the sanitizers say as they give up.
const NO_STACK: [&str; 5] = [
    "StackOverflowError",
    "RecursionError",
    "Maximum call stack size exceeded",
    "overflowed its stack",
    "stack-overflow",
];
const NO_MEMORY: [&str; 4] = [
    "MemoryError",
    "bad_alloc",
    "out of memory",
    "memory allocation of",
];

#[derive(Clone, Copy)]
pub enum Fault {
    TimeOut,
    /// It passed `--memory`.
    MemoryLimit,
    /// It said that it could get no more.
    MemoryRefused,
    Crash(Crash),
    Flood,
    NoOutput,
    /// The word of the output with this index cannot be an answer.
    OtherText(usize),
    WrongCount {
        printed: usize,
        expected: usize,
    },
    /// The output is well formed, and the answer with this index is the first that is wrong.
    WrongValue(usize),
}

impl Fault {
    pub fn of<Q: Quiz>(run: &Run, answers: &str) -> Option<Self> {
        let says = |signs: &[&str]| signs.iter().any(|sign| run.errors.contains(sign));
        Some(match run.ending {
            Ending::TimedOut => Self::TimeOut,
            Ending::OutOfMemory => Self::MemoryLimit,
            Ending::Flooded => Self::Flood,
            Ending::Crashed(_) if says(&NO_STACK) => Self::Crash(Crash::Stack),
            Ending::Crashed(_) if says(&NO_MEMORY) => Self::MemoryRefused,
            Ending::Crashed(status) => Self::Crash(crash(status, run.usage.memory_bound)),
            Ending::Finished => return Self::in_output::<Q>(&run.output, answers),
        })
    }

    pub fn in_output<Q: Quiz>(output: &str, answers: &str) -> Option<Self> {
        let words: Vec<&str> = output.split_ascii_whitespace().collect();
        let answers: Vec<&str> = answers.split_ascii_whitespace().collect();
        if words.is_empty() {
            Some(Self::NoOutput)
        } else if let Some(index) = words.iter().position(|word| !Q::could_be_answer(word)) {
            Some(Self::OtherText(index))
        } else if words.len() != answers.len() {
            Some(Self::WrongCount {
                printed: words.len(),
                expected: answers.len(),
            })
        } else {
            let mut pairs = words.iter().zip(&answers);
            pairs
                .position(|(word, answer)| word != answer)
                .map(Self::WrongValue)
        }
    }
}
