"""Calls the user's function as its judge does. src/checker/function/mod.rs describes the protocol."""

import ast
import json
import os
import sys

NAME, SOURCE = os.environ["MAZEWRIGHT_FUNCTION"], os.environ["MAZEWRIGHT_SOURCE"]
COUNT = len(os.environ["MAZEWRIGHT_TYPES"].split())
IN_CLASS = os.environ["MAZEWRIGHT_IN_CLASS"] == "true"
WRONG_SIGNATURE, SYNTAX_ERROR = 86, 87
MODULES = "typing string re collections heapq bisect copy math random itertools functools operator sys builtins"


def names_in(node: ast.AST, context: type) -> set:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, context)}


def without_test_calls(tree: ast.Module) -> ast.Module:
    """A call at the top level would leave its marks in the globals, so it goes with all that depends on it."""
    target = "Solution" if IN_CLASS else NAME
    callers, results, kept = {target}, set(), []
    for statement in tree.body:
        called = {getattr(part.func, "id", "") for part in ast.walk(statement) if isinstance(part, ast.Call)}
        is_test = bool(called & callers or names_in(statement, ast.Load) & results)
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            if is_test:
                callers.add(statement.name)
        elif is_test and target not in names_in(statement, ast.Store):
            results |= names_in(statement, ast.Store)
            continue
        kept.append(statement)
    tree.body = kept
    return tree


def load() -> dict:
    with open(SOURCE, encoding="utf-8") as file:
        code = compile(without_test_calls(ast.parse(file.read(), SOURCE)), SOURCE, "exec")
    names = {"__name__": "submission"}
    if IN_CLASS:
        sys.setrecursionlimit(550000)
        for module in MODULES.split():
            exec("from {0} import *\nimport {0}".format(module), names)
    exec(code, names)
    return names


def find(names: dict) -> object:
    if not IN_CLASS:
        return names.get(NAME)
    return getattr(names["Solution"](), NAME, None) if "Solution" in names else None


def check_signature(function: object) -> None:
    import inspect

    try:
        inspect.signature(function).bind(*range(COUNT))
    except TypeError:
        sys.exit(WRONG_SIGNATURE)


def main() -> None:
    arguments = [json.loads(line) for line in sys.stdin.read().splitlines()]
    sys.stdin.seek(0)
    names = load()
    if not arguments:
        check_signature(find(names))
    for first in range(0, len(arguments), COUNT):
        value = find(names)(*arguments[first : first + COUNT])
        with open(os.environ["MAZEWRIGHT_RESULT"], "w", encoding="utf-8") as result:
            result.write(json.dumps(value, separators=(",", ":"), default=plain))


def plain(value: object) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else repr(value)


try:
    main()
except Exception as error:
    import traceback

    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == SOURCE]
    heading = ["Traceback (most recent call last):\n"] if frames else []
    sys.stderr.writelines(heading + traceback.format_list(frames) + traceback.format_exception_only(type(error), error))
    sys.exit(SYNTAX_ERROR if isinstance(error, SyntaxError) else 1)
