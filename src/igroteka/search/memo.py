"""A hash table that cannot mistake one position for another.

An entry is two words: the whole key, and a note in the low bits of the second word. Both words
are read and written in one atomic step, so threads share a table with no locks and no torn
entries. The note's lowest bits are its worth; a full bucket gives up its least worthy entry.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from igroteka.search.bits import mix
from igroteka.search.kernels import Array, inline

WORTH_BITS = 6
WORTH = (1 << WORTH_BITS) - 1
NOTHING = 0
"""What `recall` gives for an unknown key. No note may equal it."""

_BUCKET_WORDS = 8
_intrinsic: Any = intrinsic
_WORD, _ENTRY = ir.IntType(64), ir.IntType(128)
_ENTRY_BYTES = 16


def _address(context: Any, builder: Any, table: Any, values: Any) -> Any:
    data = context.make_array(table)(context, builder, values[0]).data
    return builder.bitcast(builder.gep(data, [values[1]]), _ENTRY.as_pointer())


def _typed_load(typing: Any, table: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = _address(context, builder, table, values)
        entry = builder.load_atomic(address, "monotonic", _ENTRY_BYTES)
        words = [builder.trunc(part, _WORD) for part in (entry, builder.lshr(entry, _ENTRY(64)))]
        return context.make_tuple(builder, signature.return_type, words)

    pair = types.UniTuple(types.int64, 2)  # type: ignore[no-untyped-call]
    return pair(table, types.int64), emit


def _typed_store(typing: Any, table: Any, index: Any, first: Any, second: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        low, high = (builder.zext(word, _ENTRY) for word in values[2:])
        entry = builder.or_(low, builder.shl(high, _ENTRY(64)))
        address = _address(context, builder, table, values)
        builder.store_atomic(entry, address, "monotonic", _ENTRY_BYTES)
        return context.get_dummy_value()

    return types.void(table, types.int64, types.int64, types.int64), emit


_load = cast(Callable[[Array, int], tuple[int, int]], _intrinsic(_typed_load))
_store = cast(Callable[[Array, int, int, int], None], _intrinsic(_typed_store))


@inline
def _bucket(table: Array, key: int, rest: int) -> int:
    return mix(key ^ mix(rest)) & (len(table) - _BUCKET_WORDS)


@inline
def recall(table: Array, key: int, rest: int, note_bits: int) -> int:
    """The note on `(key, rest)`. `rest` and a note must fit in one word together."""
    bucket = _bucket(table, key, rest)
    for index in range(bucket, bucket + _BUCKET_WORDS, 2):
        first, second = _load(table, index)
        note = second ^ rest << note_bits
        if first == key and note >> note_bits == 0:
            return note
    return NOTHING


@inline
def remember(table: Array, key: int, rest: int, note_bits: int, note: int) -> None:
    bucket = _bucket(table, key, rest)
    place, least = bucket, WORTH + 1
    for index in range(bucket, bucket + _BUCKET_WORDS, 2):
        first, second = _load(table, index)
        if first == key and (second ^ rest << note_bits) >> note_bits == 0:
            place = index
            break
        if second & WORTH < least:
            place, least = index, second & WORTH
    _store(table, place, key, rest << note_bits | note)
