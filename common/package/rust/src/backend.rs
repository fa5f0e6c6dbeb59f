//! A view as the backend that `cipher` hands to a mode.

use crate::sys::{self, View};
use cipher::consts::{U8, U16};
use cipher::{Block, BlockCipherDecBackend, BlockCipherEncBackend, BlockSizeUser, ParBlocks, ParBlocksSizeUser};
use cipher::{InOut, InOutBuf};

macro_rules! backend {
    ($name:ident: $backend:ident, $one:ident, $par:ident, $tail:ident, $c_block:ident, $c_blocks:ident) => {
        /// The view must be of this direction.
        pub struct $name<'key>(pub View<'key>);

        impl $name<'_> {
            #[inline]
            fn run(&self, blocks: InOutBuf<'_, '_, Block<Self>>) {
                let len = 16 * blocks.len();
                let (input, out) = blocks.into_raw();
                // SAFETY: both buffers hold `len` bytes, and they are the same or apart.
                let status = unsafe { sys::$c_blocks(self.0, out.cast(), input.cast(), len) };
                debug_assert_eq!(status, sys::OK);
            }
        }

        impl BlockSizeUser for $name<'_> {
            type BlockSize = U16;
        }

        // The kernels take two blocks at a time. More than that spreads the cost of a call.
        impl ParBlocksSizeUser for $name<'_> {
            type ParBlocksSize = U8;
        }

        impl $backend for $name<'_> {
            #[inline]
            fn $one(&self, block: InOut<'_, '_, Block<Self>>) {
                let (input, out) = block.into_raw();
                // SAFETY: both are blocks, and they are the same or apart.
                unsafe { sys::$c_block(self.0, out.cast(), input.cast()) };
            }

            #[inline]
            fn $par(&self, blocks: InOut<'_, '_, ParBlocks<Self>>) {
                self.run(blocks.into_buf());
            }

            #[inline]
            fn $tail(&self, blocks: InOutBuf<'_, '_, Block<Self>>) {
                self.run(blocks);
            }
        }
    };
}

backend!(Encryptor: BlockCipherEncBackend, encrypt_block, encrypt_par_blocks, encrypt_tail_blocks,
    allaes_encrypt_block, allaes_ecb_encrypt);
backend!(Decryptor: BlockCipherDecBackend, decrypt_block, decrypt_par_blocks, decrypt_tail_blocks,
    allaes_decrypt_block, allaes_ecb_decrypt);
