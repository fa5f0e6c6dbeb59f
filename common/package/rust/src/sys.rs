//! The C interface. `allaes.h` documents it.
#![allow(non_camel_case_types)]

use core::ffi::{c_uint, c_void};
use core::marker::PhantomData;
use core::mem::MaybeUninit;

include!(concat!(env!("OUT_DIR"), "/layouts.rs"));

/// `allaes_status`. Where C's enums are narrower than this, the calling convention widens them.
pub type Status = c_uint;
pub const OK: Status = 0;

/// Any of the three views of the key that it borrows. It goes in registers, so it cannot be opaque.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct View<'key> {
    kernel: *const c_void,
    key: *const c_void,
    borrow: PhantomData<&'key ()>,
}

const _: () = assert!(
    size_of::<View>() == size_of::<allaes_enc_view>()
        && size_of::<View>() == size_of::<allaes_dec_view>()
        && size_of::<View>() == size_of::<allaes_ctr_view>()
);

/// A key or context, which is wiped when it is dropped.
#[derive(Clone)]
pub struct Secret<T: Copy>(MaybeUninit<T>);

impl<T: Copy> Secret<T> {
    /// C must fill it through [`Self::as_mut_ptr`] before reading it.
    pub const fn unset() -> Self {
        Self(MaybeUninit::uninit())
    }

    pub const fn as_ptr(&self) -> *const T {
        self.0.as_ptr()
    }

    pub const fn as_mut_ptr(&mut self) -> *mut T {
        self.0.as_mut_ptr()
    }
}

impl<T: Copy> Drop for Secret<T> {
    fn drop(&mut self) {
        // SAFETY: these are its own bytes, and they are only written.
        unsafe { allaes_wipe(self.as_mut_ptr().cast(), size_of::<T>()) }
    }
}

unsafe extern "C" {
    fn allaes_wipe(secret: *mut c_void, len: usize);

    pub fn allaes_encrypt_block(key: View, out: *mut u8, input: *const u8) -> Status;
    pub fn allaes_decrypt_block(key: View, out: *mut u8, input: *const u8);
    pub fn allaes_ecb_encrypt(key: View, out: *mut u8, input: *const u8, len: usize) -> Status;
    pub fn allaes_ecb_decrypt(key: View, out: *mut u8, input: *const u8, len: usize) -> Status;

    pub fn allaes_ctr_init(ctr: *mut allaes_ctr, key: View, iv: *const u8);
    pub fn allaes_ctr_seek(ctr: *mut allaes_ctr, offset: u64);
    pub fn allaes_rust_ctr_xor(ctr: *mut allaes_ctr, key: View, out: *mut u8, input: *const u8, len: usize) -> Status;

    pub fn allaes_cmac_start(stream: *mut allaes_cmac_stream, key: View);
    pub fn allaes_rust_cmac_update(stream: *mut allaes_cmac_stream, key: View, input: *const u8, len: usize);
    pub fn allaes_rust_cmac_finish(stream: *mut allaes_cmac_stream, key: View, tag: *mut u8);

    pub fn allaes_gcm_init(gcm: *mut allaes_gcm, key: View);
    pub fn allaes_rust_gcm_set_view(gcm: *mut allaes_gcm, key: View);
}

/// Sealing and opening have one form in CCM and GCM, but for the key.
macro_rules! aead_calls {
    ($($name:ident($key:ty, $tag:ty);)*) => {
        unsafe extern "C" {$(
            pub fn $name(
                key: $key, out: *mut u8, tag: $tag, tag_len: usize, nonce: *const u8, nonce_len: usize,
                aad: *const u8, aad_len: usize, input: *const u8, len: usize,
            ) -> Status;
        )*}
    };
}

aead_calls! {
    allaes_ccm_seal(View, *mut u8);
    allaes_ccm_open(View, *const u8);
    allaes_gcm_seal(*const allaes_gcm, *mut u8);
    allaes_gcm_open(*const allaes_gcm, *const u8);
}
