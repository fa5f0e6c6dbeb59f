#!/bin/sh
# From circuit to checked and timed assembly, in a folder of your choice. Needs `allaes` on the path.
set -eu
[ $# = 1 ] || { echo "usage: build.sh FOLDER" >&2; exit 2; }
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"

for place in first middle last; do
    python3 "$here/circuit.py" $place >$place.circuit
    cat "$here/$place.toml" >$place.recipe.toml
    allaes schedule $place.recipe.toml --seconds 5
done
python3 "$here/circuit.py" constants >constants.gen.inc

arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -O2 -g -I. -nostartfiles -Wl,-e,sha3 -Wl,-Ttext=0x08000000 \
    "$here/sha3.c" "$here/keccak_f1600.S" -o keccak.elf
allaes check-ct keccak.elf --erasure keccak_f1600 secret:200
allaes measure keccak.elf keccak_f1600 buf:200
