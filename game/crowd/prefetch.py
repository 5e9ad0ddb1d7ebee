"""Asks the processor for memory that a kernel will soon read."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from game.street.kernel import Array

_READ, _KEEP_NEAR, _DATA = 0, 3, 1


def _prefetch(_: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        first = context.make_array(array)(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(first, [arguments[1]]), cgutils.voidptr_t)
        hints = [cgutils.int32_t(hint) for hint in (_READ, _KEEP_NEAR, _DATA)]
        kind = ir.FunctionType(ir.VoidType(), [one.type for one in (address, *hints)])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
        builder.call(hint, [address, *hints])

    return types.void(array, types.int64), generate


prefetch = cast(Callable[[Array, int], None], intrinsic(_prefetch))
"""Start to load one item of a flat array. It changes nothing, and any index is safe."""
