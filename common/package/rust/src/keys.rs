//! The block ciphers: three types for each engine and key size, as in the `aes` crate.

use crate::sys::View;
use cipher::KeyInit;

/// A key of this crate that can encrypt. The modes take any, and keep only its encryption schedule.
pub trait EncryptionKey: Sealed {}

pub trait Sealed {
    type Schedule: Schedule;
    fn schedule(&self) -> &Self::Schedule;
}

pub trait Schedule: KeyInit + Clone {
    fn as_enc(&self) -> View<'_>;
    fn as_ctr(&self) -> View<'_>;
}

/// What every public type has. Its fields wipe themselves, and `Debug` shows none of them.
macro_rules! secret_type {
    ($name:ident $(<$($parameter:ident $(: $bound:path)?),*>)?) => {
        impl$(<$($parameter $(: $bound)?),*>)? zeroize::ZeroizeOnDrop for $name$(<$($parameter),*>)? {}

        impl$(<$($parameter $(: $bound)?),*>)? core::fmt::Debug for $name$(<$($parameter),*>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}

macro_rules! block_cipher_type {
    ($name:ident, $key_size:ident) => {
        secret_type!($name);

        impl cipher::KeySizeUser for $name {
            type KeySize = cipher::consts::$key_size;
        }

        impl cipher::BlockSizeUser for $name {
            type BlockSize = cipher::consts::U16;
        }

        impl cipher::AlgorithmName for $name {
            fn write_alg_name(f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(stringify!($name))
            }
        }
    };
}

/// One direction's schedule.
macro_rules! schedule_type {
    ($(#[$doc:meta])* $name:ident, $key_size:ident, $c_type:ident, $setkey:ident, $($view:ident = $c_view:ident),*) => {
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name(crate::sys::Secret<crate::sys::$c_type>);
        block_cipher_type!($name, $key_size);

        unsafe extern "C" {
            fn $setkey(key: *mut crate::sys::$c_type, bytes: *const u8);
            $(fn $c_view<'key>(key: *const crate::sys::$c_type) -> crate::sys::View<'key>;)*
        }

        impl cipher::KeyInit for $name {
            #[inline]
            fn new(bytes: &cipher::Key<Self>) -> Self {
                let mut key = Self(crate::sys::Secret::unset());
                // SAFETY: `bytes` has the length that this schedule takes.
                unsafe { $setkey(key.0.as_mut_ptr(), bytes.as_ptr()) };
                key
            }
        }

        impl $name {$(
            #[inline]
            fn $view(&self) -> crate::sys::View<'_> {
                // SAFETY: the key is set, and the view borrows it.
                unsafe { $c_view(self.0.as_ptr()) }
            }
        )*}
    };
}

macro_rules! encryption_key {
    ($name:ident, $enc:ident, $own:ident => $schedule:expr) => {
        impl crate::EncryptionKey for $name {}

        impl crate::keys::Sealed for $name {
            type Schedule = $enc;
            fn schedule(&$own) -> &$enc {
                $schedule
            }
        }

        impl cipher::BlockCipherEncrypt for $name {
            #[inline]
            fn encrypt_with_backend(&$own, mode: impl cipher::BlockCipherEncClosure<BlockSize = Self::BlockSize>) {
                mode.call(&crate::backend::Encryptor($schedule.enc_view()));
            }
        }
    };
}

macro_rules! decryption_key {
    ($name:ident, $own:ident => $schedule:expr) => {
        impl cipher::BlockCipherDecrypt for $name {
            #[inline]
            fn decrypt_with_backend(&$own, mode: impl cipher::BlockCipherDecClosure<BlockSize = Self::BlockSize>) {
                mode.call(&crate::backend::Decryptor($schedule.dec_view()));
            }
        }
    };
}

macro_rules! engine {
    (
        $title:literal, $both:ident, $key_size:ident,
        $enc:ident($enc_type:ident, $setkey:ident, $as_enc:ident, $as_ctr:ident),
        $dec:ident($dec_type:ident, $dec_setkey:ident, $as_dec:ident)
    ) => {
        schedule_type!(#[doc = concat!($title, ", for encryption only.")]
            $enc, $key_size, $enc_type, $setkey, enc_view = $as_enc, ctr_view = $as_ctr);
        schedule_type!(#[doc = concat!($title, ", for decryption only.")]
            $dec, $key_size, $dec_type, $dec_setkey, dec_view = $as_dec);

        #[doc = concat!($title, ", for both directions. It holds two key schedules.")]
        #[derive(Clone)]
        pub struct $both($enc, $dec);
        block_cipher_type!($both, $key_size);

        impl cipher::KeyInit for $both {
            #[inline]
            fn new(bytes: &cipher::Key<Self>) -> Self {
                Self($enc::new(bytes), $dec::new(bytes))
            }
        }

        impl crate::keys::Schedule for $enc {
            #[inline]
            fn as_enc(&self) -> crate::sys::View<'_> {
                self.enc_view()
            }

            #[inline]
            fn as_ctr(&self) -> crate::sys::View<'_> {
                self.ctr_view()
            }
        }

        encryption_key!($enc, $enc, self => self);
        encryption_key!($both, $enc, self => &self.0);
        decryption_key!($dec, self => self);
        decryption_key!($both, self => self.1);
    };
}
