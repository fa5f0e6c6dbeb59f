use crate::keys::{EncryptionKey, Schedule};
use crate::sys::{self, Secret};
use cipher::consts::U16;
use cipher::{InOutBuf, Iv, IvSizeUser, Key, KeyInit, KeyIvInit, KeySizeUser};
use cipher::{OverflowError, SeekNum, StreamCipher, StreamCipherError, StreamCipherSeek};

/// CTR with a big-endian counter of 128 bits, as `ctr::Ctr128BE`. It does not detect tampering.
#[derive(Clone)]
pub struct Ctr128BE<C: EncryptionKey> {
    key: C::Schedule,
    stream: Secret<sys::allaes_ctr>,
    iv: u128,
    /// The position is `offset` bytes after this block, where `stream` was last started.
    first_block: u128,
    offset: u64,
}
secret_type!(Ctr128BE<C: EncryptionKey>);

impl<C: EncryptionKey> Ctr128BE<C> {
    fn start_stream(&mut self) {
        let counter = self.iv.wrapping_add(self.first_block).to_be_bytes();
        // SAFETY: `counter` is a block.
        unsafe { sys::allaes_ctr_init(self.stream.as_mut_ptr(), self.key.as_ctr(), counter.as_ptr()) }
    }
}

impl<C: EncryptionKey> KeySizeUser for Ctr128BE<C> {
    type KeySize = <C::Schedule as KeySizeUser>::KeySize;
}

impl<C: EncryptionKey> IvSizeUser for Ctr128BE<C> {
    type IvSize = U16;
}

impl<C: EncryptionKey> KeyIvInit for Ctr128BE<C> {
    #[inline]
    fn new(key: &Key<Self>, iv: &Iv<Self>) -> Self {
        let iv = u128::from_be_bytes(iv.0);
        let mut ctr = Self { key: C::Schedule::new(key), stream: Secret::unset(), iv, first_block: 0, offset: 0 };
        ctr.start_stream();
        ctr
    }
}

impl<C: EncryptionKey> StreamCipher for Ctr128BE<C> {
    /// No position that can be sought or reached is near the end of 2^128 blocks.
    fn check_remaining(&self, _: usize) -> Result<(), StreamCipherError> {
        Ok(())
    }

    fn unchecked_apply_keystream_inout(&mut self, buffer: InOutBuf<'_, '_, u8>) {
        let len = buffer.len();
        let (input, out) = buffer.into_raw();
        // SAFETY: the stream is started. Both buffers hold `len` bytes, and they are the same or apart.
        let status = unsafe { sys::allaes_rust_ctr_xor(self.stream.as_mut_ptr(), self.key.as_ctr(), out, input, len) };
        assert!(status == sys::OK); // or the text would pass for encrypted
        self.offset += len as u64;
    }

    fn unchecked_write_keystream(&mut self, buffer: &mut [u8]) {
        buffer.fill(0);
        self.unchecked_apply_keystream(buffer);
    }
}

impl<C: EncryptionKey> StreamCipherSeek for Ctr128BE<C> {
    fn try_current_pos<T: SeekNum>(&self) -> Result<T, OverflowError> {
        // `cipher` counts the blocks begun, and the 1 to 16 bytes that are used of the last.
        let begun = self.first_block + u128::from(self.offset.div_ceil(16));
        T::from_block_byte(begun, (self.offset.wrapping_sub(1) % 16) as u8 + 1, 16)
    }

    fn try_seek<T: SeekNum>(&mut self, position: T) -> Result<(), StreamCipherError> {
        let (block, byte) = position.into_block_byte::<u128>(16)?;
        (self.first_block, self.offset) = (block, byte.into());
        self.start_stream();
        // SAFETY: the stream has just been started, with the key where it is now.
        unsafe { sys::allaes_ctr_seek(self.stream.as_mut_ptr(), self.offset) };
        Ok(())
    }
}
