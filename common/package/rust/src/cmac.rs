use crate::keys::{EncryptionKey, Schedule};
use crate::sys::{self, Secret};
use digest::common::KeySizeUser;
use digest::consts::U16;
use digest::{FixedOutput, FixedOutputReset, Key, KeyInit, MacMarker, Output, OutputSizeUser, Reset, Update};

/// CMAC, as `cmac::Cmac`. Use it through [`digest::Mac`].
#[derive(Clone)]
pub struct Cmac<C: EncryptionKey> {
    key: C::Schedule,
    stream: Secret<sys::allaes_cmac_stream>,
}
secret_type!(Cmac<C: EncryptionKey>);

impl<C: EncryptionKey> MacMarker for Cmac<C> {}

impl<C: EncryptionKey> KeySizeUser for Cmac<C> {
    type KeySize = <C::Schedule as KeySizeUser>::KeySize;
}

impl<C: EncryptionKey> OutputSizeUser for Cmac<C> {
    type OutputSize = U16;
}

impl<C: EncryptionKey> KeyInit for Cmac<C> {
    #[inline]
    fn new(key: &Key<Self>) -> Self {
        let mut mac = Self { key: C::Schedule::new(key), stream: Secret::unset() };
        mac.reset();
        mac
    }
}

impl<C: EncryptionKey> Reset for Cmac<C> {
    fn reset(&mut self) {
        // SAFETY: it only writes the stream.
        unsafe { sys::allaes_cmac_start(self.stream.as_mut_ptr(), self.key.as_enc()) }
    }
}

impl<C: EncryptionKey> Update for Cmac<C> {
    fn update(&mut self, data: &[u8]) {
        // SAFETY: the stream is started.
        unsafe { sys::allaes_rust_cmac_update(self.stream.as_mut_ptr(), self.key.as_enc(), data.as_ptr(), data.len()) }
    }
}

impl<C: EncryptionKey> FixedOutputReset for Cmac<C> {
    fn finalize_into_reset(&mut self, tag: &mut Output<Self>) {
        // SAFETY: the stream is started, and `tag` is a block.
        unsafe { sys::allaes_rust_cmac_finish(self.stream.as_mut_ptr(), self.key.as_enc(), tag.as_mut_ptr()) }
    }
}

impl<C: EncryptionKey> FixedOutput for Cmac<C> {
    #[inline]
    fn finalize_into(mut self, tag: &mut Output<Self>) {
        self.finalize_into_reset(tag);
    }
}
