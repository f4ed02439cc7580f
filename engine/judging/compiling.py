"""Compiles plain functions with numba. Only an engine's process imports this.

numba fails to type `:=` in a condition, so compiled code has none.
"""

from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy
from numba.extending import intrinsic, overload_method, register_jitable

F = TypeVar("F", bound=Callable[..., Any])
Memory = Any
"""A numpy record. All that compiled code works on is in one, so a call passes one pointer for it."""

# Nothing here allocates, and counting references would take most of the time. Nor is anything divided by 0.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """Lets compiled code call it. It stays as it is for Python."""
    register_jitable(**_OPTIONS, forceinline=True)(function)
    return function


def share(module: ModuleType) -> None:
    """As `inner`, for all the functions of a module that the rules use too."""
    for each in vars(module).values():
        if isinstance(each, FunctionType) and each.__module__ == module.__name__:
            inner(each)


def entry(memory: "numpy.dtype[Any]", numbers: int) -> Callable[[F], F]:
    """For a function that Python calls, with a memory and so many whole numbers. It gives one, too."""
    signature = numba.int64(numba.from_dtype(memory), *[numba.int64] * numbers)
    # Only the folder that a server has prepared is emptied when a function that this one calls has changed.
    return cast(
        Callable[[F], F], numba.njit(signature, cache=bool(vars(numba.config)["CACHE_DIR"]), **_OPTIONS)
    )


def new_memory(layout: "numpy.dtype[Any]") -> Memory:
    """Full of zeros. Its pages cost nothing until they are written to."""
    return numpy.zeros(1, layout)[0]


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, number: Any) -> Any:
        return numba.int64(numba.int64), lambda context, builder, types, values: emit(builder, values[0])

    return cast(Callable[[int], int], intrinsic(typed))


bits_reversed = _instruction(lambda builder, number: builder.bitreverse(number))
_bits_set = _instruction(lambda builder, number: builder.ctpop(number))


@overload_method(numba.types.Integer, "bit_count", strict=False)  # type: ignore[call-arg]
def _bit_count(number: Any) -> Any:
    return lambda number: _bits_set(number)


@inner
def lowest_bit(bits: int) -> int:
    """Its number."""
    return ((bits & -bits) - 1).bit_count()
