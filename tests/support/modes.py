"""The modes of one build and engine, as functions from bytes to bytes. Every buffer gets a random alignment."""

import functools
import itertools
import random
import struct
from dataclasses import dataclass

from support.library import OK, Library, key_length

CONTEXT_SPACE = 256  # room for any mode's context or stream
_library = functools.cache(Library)


@dataclass(frozen=True)
class Message:
    nonce: bytes
    aad: bytes
    text: bytes


class Modes:
    def __init__(self, build, engine, target=None):
        self.library, self.engine = _library(build, target), engine
        self.choice = random.Random(f"{build} {engine}")
        self.call = self.library.call
        self.use_key()

    def use_key(self, key=None):
        """Frees every buffer, and takes a key: a random one, by default."""
        self.library.machine.free_all()
        self.key = key or self.choice.randbytes(key_length(self.engine))
        self._views = {}
        return self.key

    def view(self, kind):
        """The key as "enc", "dec" or "ctr", or as the first argument of "ccm" or "gcm"."""
        if kind not in self._views:
            if kind == "gcm":
                self._views[kind] = self.context()
                self.call("allaes_gcm_init", self._views[kind], self.view("ctr"))
            else:
                self._views[kind] = self.library.view(self.engine, kind.replace("ccm", "enc"), self.key)
        return self._views[kind]

    def other_view(self, kind, key):
        """A view of a second key, for the modes that take two."""
        return self.library.view(self.engine, kind, key)

    def context(self):
        return self.library.buffer(CONTEXT_SPACE)

    def buffer(self, data_or_size):
        return self.library.buffer(data_or_size, self.choice.randrange(4))

    def sized(self, data):
        """A pointer and a length. Nothing may be read from an empty buffer, so its pointer is null."""
        return self.buffer(data) if data else 0, len(data)

    def pieces(self, data):
        cuts = sorted(self.choice.randint(0, len(data)) for _ in range(self.choice.randrange(5)))
        return [data[begin:end] for begin, end in itertools.pairwise([0, *cuts, len(data)])]

    def _transform(self, data, call, in_place):
        """Returns the status and the output of `call(out, in)`."""
        source = self.buffer(data)
        out = source if in_place else self.buffer(len(data))
        status = call(out, source).value
        assert in_place or source.read() == data
        return status, out.read()

    def ecb(self, kind, data, in_place=False):
        def call(out, source):
            return self.call(f"allaes_ecb_{kind}rypt", self.view(kind), out, source, len(data))

        return self._transform(data, call, in_place)

    def cbc(self, kind, iv, data, in_place=False):
        """Returns the status, the output and the next IV."""
        view, chain = self.view(kind), self.buffer(iv)

        def call(out, source):
            return self.call(f"allaes_cbc_{kind}rypt", view, chain, out, source, len(data))

        return *self._transform(data, call, in_place), chain.read()

    def pad_and_encrypt(self, iv, data, out_size, in_place=False):
        out = self.buffer(data.ljust(out_size, b"\xcc") if in_place else out_size)
        source = (out, len(data)) if in_place else self.sized(data)
        status = self.call("allaes_cbc_pkcs7_encrypt", self.view("enc"), self.buffer(iv), out, out_size, source).value
        return status, out.read()

    def decrypt_and_unpad(self, iv, data, in_place=False):
        """Returns the status, all of the output, and the length that was reported."""
        view, length = self.view("dec"), self.library.buffer(4)

        def call(out, source):
            return self.call("allaes_cbc_pkcs7_decrypt", view, self.buffer(iv), out, length, source, len(data))

        return *self._transform(data, call, in_place), int.from_bytes(length.read(), "little")

    def cmac(self, data):
        tag = self.buffer(16)
        assert self.call("allaes_cmac", self.view("enc"), tag, self.sized(data)).value == OK
        return tag.read()

    def verify_tag(self, tag, expected):
        return self.call("allaes_verify_tag", self.buffer(tag), self.buffer(expected), len(tag)).value

    def _aead(self, mode, direction, message, tag, in_place):
        def call(out, source):
            fields = self.sized(message.nonce), self.sized(message.aad), source, len(message.text)
            return self.call(f"allaes_{mode}_{direction}", self.view(mode), out, tag, tag.size, *fields)

        return self._transform(message.text, call, in_place)

    def seal(self, mode, message, tag_len, in_place=False):
        """Returns the status, the ciphertext and the tag."""
        tag = self.buffer(tag_len)
        return *self._aead(mode, "seal", message, tag, in_place), tag.read()

    def open(self, mode, message, tag, in_place=False):
        return self._aead(mode, "open", message, self.buffer(tag), in_place)

    def ccm_star(self, nonce, data, in_place=False):
        def call(out, source):
            return self.call("allaes_ccm_star_xor", self.view("enc"), out, self.sized(nonce), source, len(data))

        return self._transform(data, call, in_place)

    def ccm_start(self, message, tag_len):
        stream, lengths = self.context(), (len(message.aad), len(message.text))
        nonce = self.sized(message.nonce)
        assert self.call("allaes_ccm_start", stream, self.view("enc"), tag_len, nonce, lengths).value == OK
        return stream

    def _resize(self, data, size, call, in_place):
        """As _transform, for an output of another size."""
        size = max(size, 0)
        out = self.buffer(data.ljust(size, b"\xcc") if in_place else size)
        status = call(out, (out, len(data)) if in_place else self.sized(data)).value
        assert not in_place or out.read()[size:] == data[size:]
        return status, out.read()[:size]

    def wrap(self, mode, data, in_place=False):
        """`mode` is "kw" or "kwp"."""
        size = len(data) + -len(data) % 8 + 8
        return self._resize(data, size, lambda *io: self.call(f"allaes_{mode}_wrap", self.view("enc"), *io), in_place)

    def unwrap(self, mode, data, in_place=False):
        """Returns the status and all of the output, and for "kwp" the length that was reported."""
        lengths = [self.library.buffer(4)] * (mode == "kwp")

        def call(out, source):
            return self.call(f"allaes_{mode}_unwrap", self.view("dec"), out, *lengths, source)

        result = self._resize(data, len(data) - 8, call, in_place)
        return *result, *(int.from_bytes(length.read(), "little") for length in lengths)

    def xts(self, kind, tweak_key, tweak, data, in_place=False):
        def call(out, source):
            views = self.view(kind), self.other_view("enc", tweak_key)
            return self.call(f"allaes_xts_{kind}rypt", *views, self.buffer(tweak), out, source, len(data))

        return self._transform(data, call, in_place)

    def parts(self, parts):
        """An array of allaes_bytes, and its length."""
        words = [getattr(word, "address", word) for part in parts for word in self.sized(part)]
        return self.library.buffer(struct.pack(f"<{len(words)}I", *words)) if parts else 0, len(parts)

    def _siv(self, direction, ctr_key, tag, parts, data, in_place):
        def call(out, source):
            views = self.view("enc"), self.other_view("ctr", ctr_key)
            return self.call(f"allaes_siv_{direction}", *views, out, tag, self.parts(parts), source, len(data))

        return self._transform(data, call, in_place)

    def siv_seal(self, ctr_key, parts, data, in_place=False):
        """Returns the status, the ciphertext and the tag."""
        tag = self.buffer(16)
        return *self._siv("seal", ctr_key, tag, parts, data, in_place), tag.read()

    def siv_open(self, ctr_key, parts, data, tag, in_place=False):
        return self._siv("open", ctr_key, self.buffer(tag), parts, data, in_place)

    def gcm_start(self, nonce):
        stream = self.context()
        assert self.call("allaes_gcm_start", stream, self.view("gcm"), self.sized(nonce)).value == OK
        return stream

    def stream_text(self, mode, direction, stream, data, in_place=False):
        def call(out, source):
            return self.call(f"allaes_{mode}_{direction}", stream, out, source, len(data))

        return self._transform(data, call, in_place)

    gcm_text = functools.partialmethod(stream_text, "gcm")
    ccm_text = functools.partialmethod(stream_text, "ccm")
