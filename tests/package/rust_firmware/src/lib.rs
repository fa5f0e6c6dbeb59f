//! The same jobs with RustCrypto's types and with ours, for the simulator. Each function sets a key, and then does its
//! job `repeats` times on `len` bytes in place. A tag goes after them.
#![no_std]

use allaes::aead::AeadInOut;
use allaes::cipher::consts::{U4, U12, U13};
use allaes::cipher::{KeyInit, KeyIvInit, StreamCipher};
use allaes::digest::{FixedOutputReset, Mac};
use core::hint::black_box;

const KEY: &[u8] = &[7; 16];

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe { core::arch::asm!("udf #0", options(noreturn)) }
}

fn stream<T: KeyIvInit + StreamCipher>(text: &mut [u8], _: &mut [u8], repeats: usize) {
    let mut cipher = T::new_from_slices(black_box(KEY), &[0; 16]).unwrap();
    black_box(&mut cipher);
    for _ in 0..repeats {
        cipher.apply_keystream(text);
    }
}

fn seal<T: KeyInit + AeadInOut>(text: &mut [u8], tag: &mut [u8], repeats: usize) {
    let cipher = T::new_from_slice(black_box(KEY)).unwrap();
    black_box(&cipher);
    for _ in 0..repeats {
        let (nonce, aad) = black_box((Default::default(), &[0; 13]));
        let made = cipher.encrypt_inout_detached(&nonce, aad, text.into()).unwrap();
        tag[..made.len()].copy_from_slice(&made);
    }
}

fn mac<T: KeyInit + Mac + FixedOutputReset>(text: &mut [u8], tag: &mut [u8], repeats: usize) {
    let mut mac = T::new_from_slice(black_box(KEY)).unwrap();
    black_box(&mut mac);
    for _ in 0..repeats {
        Mac::update(&mut mac, black_box(text));
        tag.copy_from_slice(&mac.finalize_reset().into_bytes());
    }
}

macro_rules! jobs {
    ($($name:ident = $job:expr;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(buffer: *mut u8, len: usize, repeats: usize) {
            let (text, tag) = unsafe { core::slice::from_raw_parts_mut(buffer, len + 16) }.split_at_mut(len);
            $job(text, tag, repeats);
        }
    )*};
}

jobs! {
    ctr_theirs = stream::<ctr::Ctr128BE<aes::Aes128Enc>>;
    ctr_cipher = stream::<ctr::Ctr128BE<allaes::Aes128Enc>>;
    ctr_mode = stream::<allaes::Ctr128BE<allaes::Aes128>>;
    ctr_table = stream::<allaes::Ctr128BE<allaes::table::Aes128>>;

    gcm_theirs = seal::<aes_gcm::AesGcm<aes::Aes128Enc, U12>>;
    gcm_cipher = seal::<aes_gcm::AesGcm<allaes::Aes128Enc, U12>>;
    gcm_mode = seal::<allaes::Aes128Gcm>;
    gcm_table = seal::<allaes::AesGcm<allaes::table::Aes128, U12>>;

    ccm_theirs = seal::<ccm::Ccm<aes::Aes128Enc, U4, U13>>;
    ccm_cipher = seal::<ccm::Ccm<allaes::Aes128Enc, U4, U13>>;
    ccm_mode = seal::<allaes::Ccm<allaes::Aes128, U4, U13>>;
    ccm_table = seal::<allaes::Ccm<allaes::table::Aes128, U4, U13>>;

    cmac_theirs = mac::<cmac::Cmac<aes::Aes128Enc>>;
    cmac_cipher = mac::<cmac::Cmac<allaes::Aes128Enc>>;
    cmac_mode = mac::<allaes::Cmac<allaes::Aes128>>;
    cmac_table = mac::<allaes::Cmac<allaes::table::Aes128>>;
}
