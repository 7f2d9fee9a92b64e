"""What the processor can do and Numba cannot spell: bit counts, raw memory, the clock and vectors.

Everything here is generic LLVM, which picks the instructions for the processor at hand. Each function
returns its signature and its code generator, as Numba's `intrinsic` asks; only kernels can call them.
"""

import sys
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir  # type: ignore[import-untyped]

WIDTH = 128  # 16-bit lanes in a vector, which is the size of the network's hidden layer.
SLOTS = 64  # 16-bit slots in a list of quiet actions.
ROW = 16  # 16-bit lanes in a row of the policy.
VACANT = -0x8000  # Marks a slot that `number_slots` is to leave out.

# Numba's extension interface has no type hints.
_numba: Any = numba
_types, _cgutils = _numba.types, _numba.core.cgutils
_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _numba.extending.intrinsic

_BYTE, _SHORT, _INT, _LONG = (ir.IntType(bits) for bits in (8, 16, 32, 64))
_VECTOR, _SLOTS = ir.VectorType(_SHORT, WIDTH), ir.VectorType(_SHORT, SLOTS)


class _LanesType(_types.Type):  # type: ignore[misc, name-defined]
    """A vector that lives in registers."""


_LANES = _LanesType("Lanes")
_numba.extending.register_model(_LanesType)(
    lambda manager, kind: _numba.extending.models.PrimitiveModel(manager, kind, _VECTOR)
)


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(_cgutils.get_or_insert_function(builder.module, signature, name), arguments)


def _start(context: Any, builder: Any, signature: Any, arguments: Any, pointee: Any, place: int = 0) -> Any:
    """A pointer to the data of the array that is the argument in this place."""
    array = context.make_array(signature.args[place])(context, builder, arguments[place])
    return builder.bitcast(array.data, pointee.as_pointer())


@_intrinsic
def count_bits(_: Any, bits: Any) -> Any:
    return _types.int64(_types.int64), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


@_intrinsic
def lowest_bit(_: Any, bits: Any) -> Any:
    """The index of the lowest set bit. There must be one."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(1))

    return _types.int64(_types.int64), generate


@_intrinsic
def words_at(_: Any, address: Any) -> Any:
    """The 64-bit integers at an address, to be indexed like an array."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], _LONG.as_pointer())

    return _types.CPointer(_types.int64)(_types.int64), generate


@_intrinsic
def prefetch(_: Any, address: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        pointer = builder.inttoptr(arguments[0], _BYTE.as_pointer())
        for_reading, keep_close, data_cache = _INT(0), _INT(3), _INT(1)
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), pointer, for_reading, keep_close, data_cache)

    return _types.void(_types.int64), generate


@_intrinsic
def nanoseconds(_: Any) -> Any:
    """`time.perf_counter_ns()`, without the GIL."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if sys.version_info >= (3, 13):
            reading = _cgutils.alloca_once(builder, _LONG)
            _call(builder, "PyTime_PerfCounterRaw", _INT, reading)
            return builder.load(reading)
        return _call(builder, "_PyTime_GetPerfCounter", _LONG)

    return _types.int64(), generate


@_intrinsic
def spread(_: Any, codes: Any, offset: Any, planes: Any) -> Any:
    """Transpose up to eight bitboards: bit `p` of `codes[offset + square]` is that square in `planes[p]`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        squares = ir.VectorType(_BYTE, 64)
        result = zeros = squares([0] * 64)
        ranks = ir.VectorType(_INT, 64)([square >> 3 for square in range(64)])
        file_bits = squares([1 << (square & 7) for square in range(64)])
        for place, plane in enumerate(_cgutils.unpack_tuple(builder, arguments[2])):
            # A cast straight to 64 bits would be shorter, but in WebAssembly it takes them one at a time.
            rank_bytes = builder.bitcast(plane, ir.VectorType(_BYTE, 8))
            own_bit = builder.and_(builder.shuffle_vector(rank_bytes, rank_bytes, ranks), file_bits)
            is_set = builder.icmp_unsigned("!=", own_bit, zeros)
            result = builder.or_(result, builder.select(is_set, squares([1 << place] * 64), zeros))
        target = builder.gep(_start(context, builder, signature, arguments, _BYTE), [arguments[1]])
        builder.store(result, builder.bitcast(target, squares.as_pointer()), align=1)

    return _types.void(codes, _types.int64, planes), generate


@_intrinsic
def load_lanes(_: Any, rows: Any, row: Any) -> Any:
    """One row of an int16 array that is `WIDTH` wide."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = _start(context, builder, signature, arguments, _VECTOR)
        return builder.load(builder.gep(first, [arguments[1]]), align=2)

    return _LANES(rows, _types.int64), generate


@_intrinsic
def store_lanes(_: Any, row: Any, lanes: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[1], _start(context, builder, signature, arguments, _VECTOR), align=2)

    return _types.void(row, _LANES), generate


@_intrinsic
def add_lanes(_: Any, left: Any, right: Any) -> Any:
    return _LANES(_LANES, _LANES), lambda _, builder, __, arguments: builder.add(*arguments)


@_intrinsic
def subtract_lanes(_: Any, left: Any, right: Any) -> Any:
    return _LANES(_LANES, _LANES), lambda _, builder, __, arguments: builder.sub(*arguments)


@_intrinsic
def lane(_: Any, lanes: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.sext(builder.extract_element(*arguments), _LONG)

    return _types.int64(_LANES, _types.int64), generate


@_intrinsic
def weigh_squares(_: Any, lanes: Any, weights: Any) -> Any:
    """The sum of `clip(lane, 0, 255) ** 2 * weight`. Each weight must fit in a signed byte."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = _call(builder, f"llvm.smax.v{WIDTH}i16", _VECTOR, arguments[0], _VECTOR([0] * WIDTH))
        values = _call(builder, f"llvm.smin.v{WIDTH}i16", _VECTOR, values, _VECTOR([255] * WIDTH))
        wide = ir.VectorType(_INT, WIDTH)
        weighed = builder.sext(builder.mul(values, arguments[1]), wide)
        products = builder.mul(weighed, builder.sext(values, wide))
        return builder.sext(_call(builder, f"llvm.vector.reduce.add.v{WIDTH}i32", _INT, products), _LONG)

    return _types.int64(_LANES, _LANES), generate


@_intrinsic
def sum_rows(_: Any, policy: Any, rows: Any, others: Any, other: Any, sums: Any) -> Any:
    """Add up a tuple of rows of `policy`, and one of `others`, into `sums`. A row is `ROW` int16s."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        vector = ir.VectorType(_SHORT, ROW)
        first, others, target = (
            _start(context, builder, signature, arguments, vector, at) for at in (0, 2, 4)
        )
        total = builder.load(builder.gep(others, [arguments[3]]), align=2)
        for row in _cgutils.unpack_tuple(builder, arguments[1]):
            total = builder.add(total, builder.load(builder.gep(first, [row]), align=2))
        builder.store(total, target, align=2)

    return _types.void(policy, rows, others, _types.int64, sums), generate


@_intrinsic
def number_slots(_: Any, slots: Any) -> Any:
    """Break ties: each slot becomes `clip(slot // 16 + 256, 1, 510) * 64 + index`, or 0 if VACANT."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _start(context, builder, signature, arguments, _SLOTS)
        values = builder.load(address, align=2)
        ranks = builder.add(builder.ashr(values, _SLOTS([4] * SLOTS)), _SLOTS([256] * SLOTS))
        ranks = _call(builder, f"llvm.smax.v{SLOTS}i16", _SLOTS, ranks, _SLOTS([1] * SLOTS))
        ranks = _call(builder, f"llvm.smin.v{SLOTS}i16", _SLOTS, ranks, _SLOTS([510] * SLOTS))
        numbered = builder.or_(builder.shl(ranks, _SLOTS([6] * SLOTS)), _SLOTS(list(range(SLOTS))))
        vacant = builder.icmp_signed("==", values, _SLOTS([VACANT] * SLOTS))
        builder.store(builder.select(vacant, _SLOTS(None), numbered), address, align=2)

    return _types.void(slots), generate


@_intrinsic
def highest_below(_: Any, slots: Any, limit: Any) -> Any:
    """The highest slot that is below `limit`, or zero. No slot may be negative."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = builder.load(_start(context, builder, signature, arguments, _SLOTS), align=2)
        limits = builder.insert_element(_SLOTS(None), builder.trunc(arguments[1], _SHORT), _INT(0))
        limits = builder.shuffle_vector(limits, limits, ir.VectorType(_INT, SLOTS)([0] * SLOTS))
        below = builder.select(builder.icmp_signed("<", values, limits), values, _SLOTS(None))
        return builder.zext(_call(builder, f"llvm.vector.reduce.umax.v{SLOTS}i16", _SHORT, below), _LONG)

    return _types.int64(slots, _types.int64), generate
