//! GCM and CCM.

use crate::keys::{EncryptionKey, Schedule};
use crate::sys::{self, Secret};
use aead::array::ArraySize;
use aead::consts::U16;
use aead::inout::InOutBuf;
use aead::{AeadCore, AeadInOut, Error, Key, KeyInit, KeySizeUser, Nonce, Tag, TagPosition};
use core::marker::PhantomData;

/// GCM, as `aes_gcm::AesGcm`, except that a failed decryption zeroes its output.
///
/// The tag has 4, 8 or 12 to 16 bytes, and the nonce at least one. Other sizes do not compile:
///
/// ```compile_fail,E0080
/// use allaes::aead::{KeyInit, consts::{U10, U12}};
/// allaes::AesGcm::<allaes::Aes128, U12, U10>::new(&[0; 16].into());
/// ```
#[derive(Clone)]
pub struct AesGcm<C: EncryptionKey, NonceSize, TagSize = U16> {
    key: C::Schedule,
    context: Secret<sys::allaes_gcm>,
    sizes: PhantomData<(NonceSize, TagSize)>,
}

/// CCM, as `ccm::Ccm`. A failed decryption zeroes its output.
///
/// The tag has 4, 6, 8, 10, 12, 14 or 16 bytes, and the nonce 7 to 13. Other sizes do not compile:
///
/// ```compile_fail,E0080
/// use allaes::aead::{KeyInit, consts::{U8, U14}};
/// allaes::Ccm::<allaes::Aes128, U8, U14>::new(&[0; 16].into());
/// ```
#[derive(Clone)]
pub struct Ccm<C: EncryptionKey, TagSize, NonceSize> {
    key: C::Schedule,
    sizes: PhantomData<(NonceSize, TagSize)>,
}

impl<C: EncryptionKey, N: ArraySize, T: ArraySize> AesGcm<C, N, T> {
    #[inline]
    fn with_schedule(key: C::Schedule) -> Self {
        const { assert!(matches!(T::USIZE, 4 | 8 | 12..=16), "a GCM tag has 4, 8 or 12 to 16 bytes") };
        const { assert!(N::USIZE > 0, "a GCM nonce has at least one byte") };
        let mut gcm = Self { key, context: Secret::unset(), sizes: PhantomData };
        // SAFETY: it only writes the context.
        unsafe { sys::allaes_gcm_init(gcm.context.as_mut_ptr(), gcm.key.as_ctr()) };
        gcm
    }

    /// The context must point to where the key is now, but threads may share `self`, so a copy is changed.
    #[inline]
    fn with_c_key(&self, call: impl FnOnce(*const sys::allaes_gcm) -> sys::Status) -> sys::Status {
        let mut context = self.context.clone();
        // SAFETY: it only writes the context.
        unsafe { sys::allaes_rust_gcm_set_view(context.as_mut_ptr(), self.key.as_ctr()) };
        call(context.as_ptr())
    }
}

impl<C: EncryptionKey, T: ArraySize, N: ArraySize> Ccm<C, T, N> {
    #[inline]
    fn with_schedule(key: C::Schedule) -> Self {
        const { assert!(matches!(T::USIZE, 4 | 6 | 8 | 10 | 12 | 14 | 16), "a CCM tag has 4 to 16 bytes, in twos") };
        const { assert!(matches!(N::USIZE, 7..=13), "a CCM nonce has 7 to 13 bytes") };
        Self { key, sizes: PhantomData }
    }

    #[inline]
    fn with_c_key(&self, call: impl FnOnce(sys::View) -> sys::Status) -> sys::Status {
        call(self.key.as_enc())
    }
}

macro_rules! aead_traits {
    ($name:ident<C, $a:ident, $b:ident>, $seal:ident, $open:ident) => {
        secret_type!($name<C: EncryptionKey, $a, $b>);

        impl<C: EncryptionKey, N, T> KeySizeUser for $name<C, $a, $b> {
            type KeySize = <C::Schedule as KeySizeUser>::KeySize;
        }

        impl<C: EncryptionKey, N: ArraySize, T: ArraySize> KeyInit for $name<C, $a, $b> {
            #[inline]
            fn new(key: &Key<Self>) -> Self {
                Self::with_schedule(C::Schedule::new(key))
            }
        }

        impl<C: EncryptionKey, N: ArraySize, T: ArraySize> From<C> for $name<C, $a, $b> {
            fn from(key: C) -> Self {
                Self::with_schedule(key.schedule().clone())
            }
        }

        impl<C: EncryptionKey, N: ArraySize, T: ArraySize> AeadCore for $name<C, $a, $b> {
            type NonceSize = N;
            type TagSize = T;
            const TAG_POSITION: TagPosition = TagPosition::Postfix;
        }

        impl<C: EncryptionKey, N: ArraySize, T: ArraySize> AeadInOut for $name<C, $a, $b> {
            fn encrypt_inout_detached(
                &self,
                nonce: &Nonce<Self>,
                aad: &[u8],
                buffer: InOutBuf<'_, '_, u8>,
            ) -> Result<Tag<Self>, Error> {
                let (mut tag, nonce, len) = (Tag::<Self>::default(), nonce.as_ptr(), buffer.len());
                let (input, out) = buffer.into_raw();
                // SAFETY: each buffer goes with its length, and `input` and `out` are the same or apart.
                let status = self.with_c_key(|key| unsafe {
                    sys::$seal(key, out, tag.as_mut_ptr(), T::USIZE, nonce, N::USIZE, aad.as_ptr(), aad.len(), input, len)
                });
                if status == sys::OK { Ok(tag) } else { Err(Error) }
            }

            fn decrypt_inout_detached(
                &self,
                nonce: &Nonce<Self>,
                aad: &[u8],
                buffer: InOutBuf<'_, '_, u8>,
                tag: &Tag<Self>,
            ) -> Result<(), Error> {
                let (nonce, len) = (nonce.as_ptr(), buffer.len());
                let (input, out) = buffer.into_raw();
                // SAFETY: as for encryption.
                let status = self.with_c_key(|key| unsafe {
                    sys::$open(key, out, tag.as_ptr(), T::USIZE, nonce, N::USIZE, aad.as_ptr(), aad.len(), input, len)
                });
                if status == sys::OK { Ok(()) } else { Err(Error) }
            }
        }
    };
}

aead_traits!(AesGcm<C, N, T>, allaes_gcm_seal, allaes_gcm_open);
aead_traits!(Ccm<C, T, N>, allaes_ccm_seal, allaes_ccm_open);
