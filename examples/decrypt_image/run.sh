#!/bin/sh
# Usage: run.sh IMAGE. Encrypts any file with OpenSSL, decrypts it on an emulated Cortex-M4, and compares.
set -eu
[ $# -eq 1 ] && [ -f "$1" ] || { echo "usage: $0 IMAGE, where IMAGE is a file" >&2; exit 2; }
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The vendor: a fresh IV, then the ciphertext.
openssl rand 16 >"$work/download.bin"
iv=$(od -An -v -tx1 "$work/download.bin" | tr -d ' \n')
openssl enc -aes-128-ctr -K 2b7e151628aed2a6abf7158809cf4f3c -iv "$iv" <"$1" >>"$work/download.bin"

# The target.
make -s -C "$here/../.." lib CORE=cortex-m4 PROFILE=fast BUILD="$work"
arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -Os -I"$here/../../common/include" --specs=rdimon.specs \
    -Wl,--section-start=.vectors=0 "$here/decrypt_image.c" "$here/vectors.c" "$work/cortex-m4-fast/liballaes.a" \
    -o "$work/decrypt_image.elf"
(cd "$work" && qemu-system-arm -M mps2-an386 -display none -semihosting -kernel decrypt_image.elf)

cmp -- "$1" "$work/flash.bin"
echo "the target recovered all $(wc -c <"$1" | tr -d ' ') bytes"
