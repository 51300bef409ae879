"""Values as YAML. A library would quote every code and card, as it takes them for numbers."""

import json
import re
from collections.abc import Iterator, Mapping

Value = str | float | bool | list["Value"] | Mapping[str, "Value"]

_WORDS = re.compile(r"[$-]?\w([\w. -]*\w)?")
_SENTENCE = re.compile(rf"{_WORDS.pattern}|\w[\w .,;!?'’()-]*[\w.!?)]")
_UNSEEN = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def flowing(value: Value, in_flow: bool = False) -> str:
    """On one line. `in_flow` is between brackets, where a comma needs quotes."""
    if isinstance(value, list):
        return f"[{', '.join(flowing(item, True) for item in value)}]"
    if isinstance(value, Mapping):
        pairs = (f"{flowing(key, True)}: {flowing(each, True)}" for key, each in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, str) and (_WORDS if in_flow else _SENTENCE).fullmatch(value):
        return value
    return _UNSEEN.sub(lambda at: f"\\u{ord(at[0]):04x}", json.dumps(value, ensure_ascii=False))


def lines(values: Mapping[str, Value], compact: bool) -> Iterator[str]:
    """A line for each key and item. If `compact`, an innermost mapping takes only one."""
    for key, value in values.items():
        if isinstance(value, list):
            yield from (f"{flowing(key)}:", *(f"  - {flowing(item)}" for item in value))
        elif isinstance(value, Mapping) and (
            not compact or any(isinstance(each, list | Mapping) for each in value.values())
        ):
            yield from (f"{flowing(key)}:", *(f"  {line}" for line in lines(value, compact)))
        else:
            yield f"{flowing(key)}: {flowing(value)}"
