//! Declaring each error beside its message.

/// Declares a module's `Error`. A variant's message, which may name its fields, opens its docs too.
macro_rules! errors {
    (#[doc = $about:literal] $(
        $(#[$more:meta])*
        $variant:ident $({ $($(#[$doc:meta])* $field:ident: $type:ty,)* })? => $message:literal,
    )*) => {
        #[doc = $about]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        pub enum Error {$(
            #[doc = concat!("\"", $message, "\"\n\n")]
            $(#[$more])*
            $variant $({ $($(#[$doc])* $field: $type),* })?,
        )*}

        impl core::fmt::Display for Error {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),* })? => write!(f, $message),)*
                }
            }
        }

        impl core::error::Error for Error {}
    };
}
pub(crate) use errors;
