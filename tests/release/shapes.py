"""What a program can rely on in a Python object, and whether a later object still offers it."""

import dataclasses
import inspect
import pkgutil
import typing

from pydantic import BaseModel

import sessions
from playground.models import open_model
from sessions.store import Store
from tests.release.support import MODEL

_OURS = ("playground", "scenario_packs", "sessions")
_POSITIONAL = ("positional_only", "positional_or_keyword")
_VARIADIC = ("var_positional", "var_keyword")


def find(name):
    """`module:attribute`, as `from module import attribute` finds it."""
    return pkgutil.resolve_name(name)


def handed_out():
    """Objects that a program gets from the API without naming their classes. It needs the released home."""
    game = next(game for game in sessions.load_games() if game.notes)
    judged = next(game for game in sessions.load_games() if game.ratings and game.calls)
    fork = next(game for game in sessions.load_games() if game.header.parent)
    return {
        "game.header": game.header,
        "game.header.parent": fork.header.parent,
        "game.events[0]": game.events[0],
        "game.moves[0].entries[0]": game.moves[0].entries[0],
        "game.calls[0]": judged.calls[0],
        "game.ratings[0]": judged.ratings[0],
        "game.notes[0]": game.notes[0],
        "game.view(seat).events[0]": game.view(game.person).events[0],
        "sessions.run(...)": sessions.run("perso/free-city-buses-1", "baseline"),
        "sessions.report()": sessions.report(),
        "Store().games()[0]": Store().games()[0],
        "open_model(spec)": open_model(MODEL),
    }


def describe(thing):
    if inspect.isclass(thing):
        return {
            "parameters": _constructor(thing),
            "members": members(thing),
            "abstract": sorted(getattr(thing, "__abstractmethods__", ())),
            "bases": [base.__name__ for base in thing.__mro__[1:] if issubclass(base, BaseException)],
        }
    if _is_function(thing):
        return {"parameters": _parameters(thing), "async": inspect.iscoroutinefunction(thing)}
    if typing.get_origin(thing) is typing.Literal:
        return {"values": list(typing.get_args(thing))}
    return {}


def members(cls):
    """The public fields, properties and methods, without those that come from a library."""
    ours = [base for base in cls.__mro__ if base.__module__.partition(".")[0] in _OURS]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    names -= set(dir(BaseModel)) if issubclass(cls, BaseModel) else set()
    found = {name: getattr(cls, name, None) for name in sorted(names) if not name.startswith("_")}
    fields = {field.name for field in dataclasses.fields(cls)} if dataclasses.is_dataclass(cls) else ()
    return {
        name: describe(member) if _is_function(member) and name not in fields else {}
        for name, member in found.items()
    }


def _is_function(thing):
    return inspect.isroutine(thing) and callable(thing)  # a cached property passes for a routine


def _constructor(cls):
    if issubclass(cls, BaseModel):
        return [_parameter(name, "keyword_only", not f.is_required()) for name, f in cls.model_fields.items()]
    if getattr(cls, "_is_protocol", False):
        return []
    try:
        return _parameters(cls)
    except ValueError:  # an exception with the built-in constructor
        return []


def _parameters(function):
    return [
        _parameter(name, each.kind.name.lower(), each.default is not each.empty)
        for name, each in inspect.signature(function).parameters.items()
        if name != "self"
    ]


def _parameter(name, kind, optional):
    return f"{name} {kind} {'optional' if optional or kind in _VARIADIC else 'required'}"


def breaks(old, new):
    """Why code written for the description `old` could fail on `new`."""
    found = [f"{key} {each} is gone" for key in ("bases", "values") for each in _lost(old, new, key)]
    found += [f"{name} must now be implemented" for name in _lost(new, old, "abstract")]
    if "parameters" in old and "parameters" not in new:
        return [*found, "it can no longer be called"]
    if old.get("async", False) != new.get("async", False):
        found.append("whether it must be awaited has changed")
    if "parameters" in old:
        found += _call_breaks(old["parameters"], new["parameters"])
    for name, member in old.get("members", {}).items():
        now = new.get("members", {}).get(name)
        if now is None:
            found.append(f"{name} is gone")
        elif "parameters" in now and not member:
            found.append(f"{name} is now a method")
        else:
            found += [f"{name}: {why}" for why in breaks(member, now)]
    return found


def _lost(old, new, key):
    return [each for each in old.get(key, ()) if each not in new.get(key, ())]


def _call_breaks(old, new):
    old, new = [each.split() for each in old], [each.split() for each in new]
    now = {name: (place, kind) for place, (name, kind, _) in enumerate(new)}
    found = []
    for place, (name, kind, _) in enumerate(old):
        if kind in _VARIADIC:
            found += [f"it no longer takes any {name}"] * all(kind != each[1] for each in new)
        elif name not in now:
            found.append(f"the parameter {name} is gone")
        elif now[name][1] not in (kind, "positional_or_keyword"):
            found.append(f"the parameter {name} is now {now[name][1]}")
        elif kind in _POSITIONAL and now[name][0] != place:
            found.append(f"the parameter {name} has moved")
    required = {name for name, _, need in old if need == "required"}
    return found + [
        f"{name} is now required" for name, _, need in new if need == "required" and name not in required
    ]
