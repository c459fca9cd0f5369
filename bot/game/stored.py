"""How games, requests and replies are written down.

Every field, default and class name reachable from here is part of the stored format: a change
needs a migration, and `tests/storage/test_format.py` fails until it has one.
"""

from functools import cache
from typing import Any, TypeVar, cast, get_args

from pydantic import TypeAdapter
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump(kind: object, value: object) -> str:
    return adapter(kind).dump_json(value, exclude_defaults=True).decode()


def load(kind: type[T], text: str) -> T:
    return cast(T, adapter(cast(Any, kind)).validate_json(text))


class ByName:
    """Marks a union of dataclasses as stored in the form `[class name, fields]`."""

    def __get_pydantic_core_schema__(self, union: object, _: object) -> CoreSchema:
        members = {member.__name__: member for member in get_args(union)}

        def read(pair: Any) -> object:
            return adapter(members[pair[0]]).validate_python(pair[1])

        def write(value: object) -> object:
            fields = adapter(cast(Any, type(value))).dump_python(
                value, mode="json", exclude_defaults=True
            )
            return [type(value).__name__, fields]

        return core_schema.no_info_plain_validator_function(
            read, serialization=core_schema.plain_serializer_function_ser_schema(write)
        )
