//! Fast, constant-time AES for Cortex-M and RISC-V, behind the traits of [`cipher`], [`aead`] and [`digest`].
//!
//! [`Aes128`] and its siblings stand in for the `aes` crate's types under any mode. [`Ctr128BE`], [`AesGcm`], [`Ccm`]
//! and [`Cmac`] stand in for whole modes, and are faster still. Every type wipes its secrets when it is dropped.
//!
//! ```
//! use allaes::aead::{AeadInOut, KeyInit};
//!
//! let cipher = allaes::Aes128Gcm::new(&[7; 16].into());
//! let nonce = [0; 12].into(); // never twice under one key
//! let mut packet = *b"temperature=21";
//! let tag = cipher.encrypt_inout_detached(&nonce, b"header", packet.as_mut_slice().into())?;
//! cipher.decrypt_inout_detached(&nonce, b"header", packet.as_mut_slice().into(), &tag)?;
//! assert_eq!(&packet, b"temperature=21");
//! # Ok::<(), allaes::aead::Error>(())
//! ```
#![no_std]

#[macro_use]
mod keys;
mod authenticated;
mod backend;
mod cmac;
mod ctr;
mod sys;

pub use authenticated::{AesGcm, Ccm};
pub use cmac::Cmac;
pub use ctr::Ctr128BE;
pub use keys::EncryptionKey;
pub use {aead, cipher, digest};

engine!(
    "AES-128",
    Aes128,
    U16,
    Aes128Enc(allaes128_key, allaes128_setkey, allaes128_as_enc, allaes128_as_ctr),
    Aes128Dec(allaes128_dec_key, allaes128_dec_setkey, allaes128_as_dec)
);
engine!(
    "AES-192",
    Aes192,
    U24,
    Aes192Enc(allaes192_key, allaes192_setkey, allaes192_as_enc, allaes192_as_ctr),
    Aes192Dec(allaes192_dec_key, allaes192_dec_setkey, allaes192_as_dec)
);
engine!(
    "AES-256",
    Aes256,
    U32,
    Aes256Enc(allaes256_key, allaes256_setkey, allaes256_as_enc, allaes256_as_ctr),
    Aes256Dec(allaes256_dec_key, allaes256_dec_setkey, allaes256_as_dec)
);

/// AES-128 in GCM, with a 12-byte nonce and a 16-byte tag.
pub type Aes128Gcm = AesGcm<Aes128, cipher::consts::U12>;
/// AES-256 in GCM, with a 12-byte nonce and a 16-byte tag.
pub type Aes256Gcm = AesGcm<Aes256, cipher::consts::U12>;

/// The table engine: the fastest, but constant-time only while its tables are in uncached RAM.
///
/// It is missing on a core where it is known to leak. A Cortex-M7 is known only from `-C target-cpu=cortex-m7`.
#[cfg(has_table_engine)]
pub mod table {
    engine!(
        "AES-128 with tables",
        Aes128,
        U16,
        Aes128Enc(allaes128_table_key, allaes128_table_setkey, allaes128_table_as_enc, allaes128_table_as_ctr),
        Aes128Dec(allaes128_table_dec_key, allaes128_table_dec_setkey, allaes128_table_as_dec)
    );
    engine!(
        "AES-192 with tables",
        Aes192,
        U24,
        Aes192Enc(allaes192_table_key, allaes192_table_setkey, allaes192_table_as_enc, allaes192_table_as_ctr),
        Aes192Dec(allaes192_table_dec_key, allaes192_table_dec_setkey, allaes192_table_as_dec)
    );
    engine!(
        "AES-256 with tables",
        Aes256,
        U32,
        Aes256Enc(allaes256_table_key, allaes256_table_setkey, allaes256_table_as_enc, allaes256_table_as_ctr),
        Aes256Dec(allaes256_table_dec_key, allaes256_table_dec_setkey, allaes256_table_as_dec)
    );
}
