"""Logs the values of a rewritten program. src/checker/recorder/log.rs describes the log."""

import atexit
import builtins
import re
from typing import Any, Iterable, Iterator, List, Optional, TextIO

MAX_EVENTS, MAX_FIELDS, HUGE = 1000000, 8, 4 * 10**18
PAIR = re.compile(r"-?\d{1,4}([, ] ?-?\d{1,4}){1,3}$")


def fields(value: Any, depth: int) -> List[str]:
    if isinstance(value, bool):
        return ["b1" if value else "b0"]
    if isinstance(value, (int, float)):
        return [str(int(max(-HUGE, min(HUGE, value))))]
    if isinstance(value, str):
        if len(value) == 1:
            return ["c%d" % ord(value)]
        return re.findall(r"-?\d+", value) if PAIR.match(value) else []
    if not isinstance(value, (tuple, list)):
        value = list(getattr(value, "__dict__", {}).values())
    if depth == 2 or len(value) > MAX_FIELDS:
        return []
    return ["("][depth:] + [field for part in value for field in fields(part, depth + 1)]


class Log:
    def __init__(self) -> None:
        self.file: Optional[TextIO] = None
        self.left = MAX_EVENTS
        self.last: dict = {}

    def write(self, line: str) -> None:
        if self.file is None:
            self.file = open("mazewright-log", "w")
            atexit.register(self.file.flush)
        self.left -= 1
        self.file.write(line)
        if self.left == 0:
            self.file.write("cut\n")
            self.file.flush()

    def begin(self) -> None:
        self.left = MAX_EVENTS
        self.write("begin\n")

    def value(self, site: int, value: Any) -> Any:
        if self.left > 0:
            if type(value) is int and -HUGE < value < HUGE:
                self.write("%d %d\n" % (site, value))
            else:
                self.write("%d %s\n" % (site, " ".join(fields(value, 0))))
        return value

    def test(self, site: int, value: Any) -> Any:
        if self.left > 0:
            self.write("%d b%d\n" % (site, bool(value)))
        return value

    def index(self, site: int, index: Any, array: Any = None) -> Any:
        self.last[site] = index
        is_outside = type(index) is int and isinstance(array, (list, str, tuple)) and not 0 <= index < len(array)
        if is_outside and self.left > 0:
            self.write("%d %d !%d\n" % (site, index, len(array)))
            return index
        return self.value(site, index)

    def mark(self, site: int) -> None:
        self.value(site, "")

    def each(self, site: int, items: Iterable) -> Iterator:
        for item in items:
            yield self.value(site, item)


setattr(builtins, "_mazewright", Log())
