"""Processor instructions for kernels. None of them can be called from Python.

They take `int64` or `uint64`. Counts and indexes come back as `int64`, sets of bits in the type
that they came in. Prefer `int64` throughout: Numba turns a mixture of the two into a float.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from igroteka.search.kernels import Array, inline

_intrinsic: Any = intrinsic
_BYTE, _WORD = ir.IntType(8), ir.IntType(32)
_ZERO_IS_ALLOWED = ir.Constant(ir.IntType(1), 0)
_GOLDEN = 0x9E3779B97F4A7C15 - 2**64
_SCRAMBLER = 0xD6E8FEB86659FD93 - 2**64


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(typing: Any, bits: Any) -> Any:
        word = types.uint64 if bits == types.uint64 else types.int64
        signature = types.int64(word)
        return signature, lambda context, builder, _, values: emit(builder, values[0])

    return cast(Callable[[int], int], _intrinsic(typed))


popcount = _instruction(lambda builder, bits: builder.ctpop(bits))
trailing_zeros = _instruction(lambda build, bits: build.cttz(bits, _ZERO_IS_ALLOWED))
leading_zeros = _instruction(lambda build, bits: build.ctlz(bits, _ZERO_IS_ALLOWED))


def _shift_right(typing: Any, bits: Any, places: Any) -> Any:
    word = types.uint64 if bits == types.uint64 else types.int64
    return word(word, types.int64), lambda context, builder, _, values: builder.lshr(*values)


def _is_set(typing: Any, flag: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        data = context.make_array(flag)(context, builder, values[0]).data
        value = builder.load_atomic(data, "monotonic", flag.dtype.bitwidth // 8)
        return builder.icmp_unsigned("!=", value, value.type(0))

    return types.boolean(flag), emit


def _prefetch(typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        data = context.make_array(array)(context, builder, values[0]).data
        address = builder.bitcast(builder.gep(data, [values[1]]), _BYTE.as_pointer())
        shape = ir.FunctionType(ir.VoidType(), [address.type, _WORD, _WORD, _WORD])
        fetch = builder.module.declare_intrinsic("llvm.prefetch", [address.type], shape)
        builder.call(fetch, [address, _WORD(0), _WORD(3), _WORD(1)])
        return context.get_dummy_value()

    return types.void(array, types.int64), emit


shift_right = cast(Callable[[int, int], int], _intrinsic(_shift_right))
"""Shifts zeros in, where `>>` on an `int64` copies the sign."""
is_set = cast(Callable[[Array], bool], _intrinsic(_is_set))
"""Whether `flag[0]` is not zero. A plain read could be hoisted out of a loop; this one cannot."""
prefetch = cast(Callable[[Array, int], None], _intrinsic(_prefetch))
"""Start loading an item of a flat array."""


@inline
def mix(key: int) -> int:
    """Scatter an `int64` over all 64 bits. No two keys give the same result."""
    key = (key ^ shift_right(key, 32)) * _GOLDEN
    key = (key ^ shift_right(key, 29)) * _SCRAMBLER
    return key ^ shift_right(key, 32)
