//! Each type gives what the type that it stands in for gives.

use aes_gcm::aead::{Aead, AeadInOut, Nonce, Payload};
use allaes::cipher::consts::{U1, U4, U7, U8, U12, U13, U16, U60};
use allaes::cipher::{
    Array, BlockCipherDecrypt, BlockCipherEncrypt, BlockModeDecrypt, BlockModeEncrypt, BlockSizeUser, KeyInit,
    KeyIvInit, StreamCipher, StreamCipherSeek,
};
use allaes::digest::{FixedOutputReset, Mac};
use std::mem::MaybeUninit;

const LENGTHS: [usize; 14] = [0, 1, 15, 16, 17, 31, 32, 33, 64, 127, 128, 129, 300, 4200];

fn bytes(seed: usize, len: usize) -> Vec<u8> {
    (0..len).map(|i| ((seed * 7919 + i + 1).wrapping_mul(2_654_435_761) >> 13).to_le_bytes()[0]).collect()
}

fn keyed<T: KeyInit>(seed: usize) -> T {
    T::new_from_slice(&bytes(seed, T::key_size())).unwrap()
}

fn started<T: KeyIvInit>(iv: &[u8]) -> T {
    T::new_from_slices(&bytes(1, T::key_size()), iv).unwrap()
}

/// Moves a value, and spoils the place where it was, so that a pointer into that place would show.
#[allow(clippy::unnecessary_box_returns)]
fn moved<T>(value: Box<T>) -> Box<T> {
    let old = Box::into_raw(value);
    // SAFETY: the value is read once, and its memory is never used or freed after it is spoilt.
    unsafe {
        let new = Box::new(old.read());
        old.write_bytes(0xa5, 1);
        new
    }
}

fn blocks(seed: usize, count: usize) -> Vec<Array<u8, U16>> {
    Array::slice_as_chunks(&bytes(seed, 16 * count)).0.to_vec()
}

fn same_blocks<Enc, Dec, Theirs>()
where
    Enc: KeyInit + BlockCipherEncrypt + BlockSizeUser<BlockSize = U16>,
    Dec: KeyInit + BlockCipherDecrypt + BlockSizeUser<BlockSize = U16>,
    Theirs: KeyInit + BlockCipherEncrypt + BlockSizeUser<BlockSize = U16>,
{
    for count in 1..20 {
        let (enc, dec, text) = (keyed::<Enc>(count), keyed::<Dec>(count), blocks(count, count));
        let (mut ours, mut theirs) = (blocks(0, count), text.clone());
        keyed::<Theirs>(count).encrypt_blocks(&mut theirs);
        enc.encrypt_blocks_b2b(&text, &mut ours).unwrap();
        assert_eq!(ours, theirs);
        dec.decrypt_blocks(&mut ours);
        assert_eq!(ours, text);
        enc.encrypt_block(&mut ours[0]);
        assert_eq!(ours[0], theirs[0]);
        dec.decrypt_block(&mut ours[0]);
        assert_eq!(ours, text);
    }
}

#[test]
fn block_ciphers() {
    same_blocks::<allaes::Aes128, allaes::Aes128, aes::Aes128>();
    same_blocks::<allaes::Aes192, allaes::Aes192, aes::Aes192>();
    same_blocks::<allaes::Aes256, allaes::Aes256, aes::Aes256>();
    same_blocks::<allaes::Aes128Enc, allaes::Aes128Dec, aes::Aes128>();
    same_blocks::<allaes::Aes192Enc, allaes::Aes192Dec, aes::Aes192>();
    same_blocks::<allaes::Aes256Enc, allaes::Aes256Dec, aes::Aes256>();
}

#[test]
fn cbc_over_our_cipher() {
    let (iv, text) = (bytes(2, 16), blocks(3, 19));
    let (mut ours, mut theirs) = (text.clone(), text.clone());
    started::<cbc::Encryptor<allaes::Aes256>>(&iv).encrypt_blocks(&mut ours);
    started::<cbc::Encryptor<aes::Aes256>>(&iv).encrypt_blocks(&mut theirs);
    assert_eq!(ours, theirs);
    started::<cbc::Decryptor<allaes::Aes256Dec>>(&iv).decrypt_blocks(&mut ours);
    assert_eq!(ours, text);
}

fn same_stream<Ours, Theirs>()
where
    Ours: KeyIvInit + StreamCipher + StreamCipherSeek,
    Theirs: KeyIvInit + StreamCipher + StreamCipherSeek,
{
    // The counter carries out of 32, 64 and 128 bits.
    for iv in [0, (1 << 32) - 3, (1 << 64) - 3, u128::MAX - 2].map(u128::to_be_bytes) {
        let (mut ours, mut theirs) = (Box::new(started::<Ours>(&iv)), started::<Theirs>(&iv));
        for position in [None, Some(5), Some(0), Some(48), Some((1u128 << 64) - 7), Some(1 << 100 | 9)] {
            if let Some(position) = position {
                ours.seek(position);
                theirs.seek(position);
            }
            for len in LENGTHS {
                let (mut expected, mut out) = (bytes(len, len), vec![1; len]);
                ours = moved(ours);
                ours.apply_keystream_b2b(&expected, &mut out);
                theirs.apply_keystream(&mut expected);
                assert_eq!(out, expected);
                assert_eq!(ours.current_pos::<u128>(), theirs.current_pos::<u128>());
                assert_eq!(ours.try_current_pos::<u32>().ok(), theirs.try_current_pos::<u32>().ok());
                ours.write_keystream(&mut out);
                theirs.write_keystream(&mut expected);
                assert_eq!(out, expected);
            }
        }
    }
}

#[test]
fn ctr() {
    same_stream::<allaes::Ctr128BE<allaes::Aes128>, ctr::Ctr128BE<aes::Aes128>>();
    same_stream::<allaes::Ctr128BE<allaes::Aes192Enc>, ctr::Ctr128BE<aes::Aes192>>();
    same_stream::<allaes::Ctr128BE<allaes::Aes256>, ctr::Ctr128BE<aes::Aes256>>();
    same_stream::<ctr::Ctr128BE<allaes::Aes128>, ctr::Ctr128BE<aes::Aes128>>();
}

#[test]
fn a_clone_goes_on_by_itself() {
    let mut first = Box::new(started::<allaes::Ctr128BE<allaes::Aes128>>(&[0; 16]));
    let (mut expected, mut out) = ([0; 40], [0; 40]);
    first.write_keystream(&mut out[..5]);
    let mut second = first.clone();
    first.write_keystream(&mut expected);
    drop(first);
    second.write_keystream(&mut out);
    assert_eq!(out, expected);
}

#[test]
fn a_negative_position_is_refused() {
    let mut ours = started::<allaes::Ctr128BE<allaes::Aes128>>(&[0; 16]);
    assert!(ours.try_seek(-32i32).is_err());
    assert_eq!(ours.current_pos::<u32>(), 0);
}

fn same_mac<Ours: KeyInit + Mac + FixedOutputReset, Theirs: KeyInit + Mac>() {
    let mut ours = Box::new(keyed::<Ours>(4));
    for len in LENGTHS {
        let text = bytes(len, len);
        let expected = keyed::<Theirs>(4).chain_update(&text).finalize().into_bytes();
        Mac::update(&mut *ours, b"forgotten, and longer than a block");
        Mac::reset(&mut *ours);
        for piece in text.chunks(len / 3 + 1) {
            ours = moved(ours);
            Mac::update(&mut *ours, piece);
        }
        ours = moved(ours);
        assert_eq!(ours.finalize_reset().into_bytes()[..], expected[..]);
        Mac::update(&mut *ours, &text);
        assert!(ours.verify_slice_reset(&expected).is_ok());
        assert!(Mac::chain_update(keyed::<Ours>(5), &text).verify_slice(&expected).is_err());
    }
}

#[test]
fn cmac() {
    same_mac::<allaes::Cmac<allaes::Aes128>, cmac::Cmac<aes::Aes128>>();
    same_mac::<allaes::Cmac<allaes::Aes256Enc>, cmac::Cmac<aes::Aes256>>();
    same_mac::<cmac::Cmac<allaes::Aes192>, cmac::Cmac<aes::Aes192>>();
}

fn same_aead<Ours, Theirs>()
where
    Ours: KeyInit + AeadInOut,
    Theirs: KeyInit + AeadInOut<NonceSize = Ours::NonceSize>,
{
    let (ours, theirs) = (moved(Box::new(keyed::<Ours>(6))), keyed::<Theirs>(6));
    for (len, aad_len) in LENGTHS.into_iter().flat_map(|len| [0, 13, 70].map(|aad_len| (len, aad_len))) {
        let nonce = Nonce::<Ours>::from_fn(|i| bytes(len, i + 1)[i]);
        let (msg, aad) = (&bytes(7, len)[..], &bytes(8, aad_len)[..]);
        let mut sealed = ours.encrypt(&nonce, Payload { msg, aad }).unwrap();
        assert_eq!(sealed, theirs.encrypt(&nonce, Payload { msg, aad }).unwrap());
        assert_eq!(ours.decrypt(&nonce, Payload { msg: &sealed, aad }).unwrap(), msg);
        sealed[len / 2] ^= 1;
        assert!(ours.decrypt(&nonce, Payload { msg: &sealed, aad }).is_err());
    }
}

#[test]
fn gcm() {
    same_aead::<allaes::Aes128Gcm, aes_gcm::Aes128Gcm>();
    same_aead::<allaes::Aes256Gcm, aes_gcm::Aes256Gcm>();
    same_aead::<allaes::AesGcm<allaes::Aes192, U1, U4>, aes_gcm::AesGcm<aes::Aes192, U1, U4>>();
    same_aead::<allaes::AesGcm<allaes::Aes128Enc, U60, U13>, aes_gcm::AesGcm<aes::Aes128, U60, U13>>();
    same_aead::<aes_gcm::AesGcm<allaes::Aes128, U12>, aes_gcm::Aes128Gcm>();
}

#[test]
fn ccm() {
    same_aead::<allaes::Ccm<allaes::Aes128, U4, U13>, ccm::Ccm<aes::Aes128, U4, U13>>();
    same_aead::<allaes::Ccm<allaes::Aes256Enc, U16, U7>, ccm::Ccm<aes::Aes256, U16, U7>>();
    same_aead::<ccm::Ccm<allaes::Aes128, U8, U12>, ccm::Ccm<aes::Aes128, U8, U12>>();
}

#[test]
fn a_refused_message_gives_no_text() {
    let ccm = allaes::Ccm::<_, U8, U13>::from(keyed::<allaes::Aes128>(9));
    assert!(ccm.encrypt(&[0; 13].into(), &vec![0; 65536][..]).is_err());

    let mut text = [7; 20];
    let gcm = allaes::Aes128Gcm::from(keyed::<allaes::Aes128>(9));
    assert!(gcm.decrypt_inout_detached(&[0; 12].into(), b"", text.as_mut_slice().into(), &[0; 16].into()).is_err());
    assert_eq!(text, [0; 20]);
}

#[test]
fn threads_share_a_key() {
    let ours = keyed::<allaes::Aes128Gcm>(9);
    let expected = keyed::<aes_gcm::Aes128Gcm>(9).encrypt(&[0; 12].into(), &b"text"[..]);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(ours.encrypt(&[0; 12].into(), &b"text"[..]), expected));
        }
    });
}

/// The bytes that are not zero where `value` was, after it is dropped.
fn residue<T>(value: T) -> usize {
    let mut place = MaybeUninit::new(value);
    // SAFETY: it is dropped once. Its bytes are read as volatile, since Rust takes them for uninitialised.
    unsafe {
        place.assume_init_drop();
        (0..size_of::<T>()).filter(|&i| place.as_ptr().cast::<u8>().add(i).read_volatile() != 0).count()
    }
}

#[test]
fn dropping_wipes() {
    assert!(residue(std::mem::ManuallyDrop::new(keyed::<allaes::Aes128>(1))) > 100);
    assert_eq!(residue(keyed::<allaes::Aes128>(1)), 0);
    assert_eq!(residue(keyed::<allaes::Aes256Dec>(1)), 0);
    assert_eq!(residue(keyed::<allaes::Aes256Gcm>(1)), 0);
    assert_eq!(residue(keyed::<allaes::Ccm<allaes::Aes192, U8, U13>>(1)), 0);
    assert_eq!(residue(keyed::<allaes::Cmac<allaes::Aes128>>(1).chain_update([1; 20])), 0);
    let mut ctr = started::<allaes::Ctr128BE<allaes::Aes128>>(&[0; 16]);
    ctr.apply_keystream(&mut [0; 3]);
    assert!(residue(ctr) < 16); // the public position, and padding
}

#[test]
fn debug_shows_no_secret() {
    assert_eq!(format!("{:?}", keyed::<allaes::Aes128>(1)), "Aes128 { .. }");
    assert_eq!(format!("{:?}", keyed::<allaes::Aes128Gcm>(1)), "AesGcm { .. }");
}
