"""Calls: to managers, to Python's own functions, to the project's, and to all else."""

import ast
from collections.abc import Callable
from dataclasses import replace

from pipecheck.model.location import NOWHERE, Location
from pipecheck.readers import idioms
from pipecheck.readers.python import lists, managers
from pipecheck.readers.python.builtins import builtin_call
from pipecheck.readers.python.choosing import choose
from pipecheck.readers.python.files import Function
from pipecheck.readers.python.flags import pass_flags
from pipecheck.readers.python.names import unknown
from pipecheck.readers.python.recognition import COLLECTION, MAYBE_PASSES, hint_of, mark
from pipecheck.readers.python.statements import Statements
from pipecheck.readers.python.steps import is_pipeline
from pipecheck.readers.python.strings import described, joined, string_method
from pipecheck.readers.python.values import (
    NONE,
    Arguments,
    Choice,
    Closure,
    Item,
    Manager,
    Scopes,
    Sequence,
    Symbol,
    Table,
    Target,
    Text,
    Value,
    Within,
    alternatives,
    beyond,
    copied,
    is_sure,
    mentioned,
)

_COST_OF_A_CALL = 200
_LIST_GROWERS = ("append", "extend", "insert")


class Interpreter(Statements):
    def call(self, node: ast.Call) -> Value:
        if not isinstance(node.func, ast.Attribute):
            return self._apply(self.value(node.func), self._arguments(node), node)
        receiver = self.value(node.func.value, in_place=node.func.attr in lists.CHANGERS)
        return self._method(receiver, node.func, self._arguments(node), node)

    def attribute(self, base: Value, name: str, where: Location) -> Value:
        if name in idioms.PYTHON_ADD_METHODS:  # As in `add = pm.add`, whose calls are not followed.
            grown = managers.receiving(self.walk, base, name) or base
            if isinstance(grown, Sequence):
                added = lists.unknown_items(f"what is added through `.{name}`", where)
                lists.extend(grown, [added], self.walk.scopes)
        value = super().attribute(base, name, where)
        if not isinstance(value, Symbol) or not value.function:
            return value
        if not any("property" in one for one in _decorators(value.function)):
            return value
        held = self._follow(value.function, Arguments([], {}), where)
        return held if isinstance(held, Text | Sequence | Choice) else unknown(value.text, where)

    def _arguments(self, node: ast.Call) -> Arguments:
        given = self.items(node.args)
        sure = given[: next((n for n, item in enumerate(given) if not is_sure(item)), len(given))]
        keywords = {one.arg or "**": self.value(one.value) for one in node.keywords}
        for name, value in keywords.items():
            mark(value, name)
        complete = len(sure) == len(given) and keywords.pop("**", None) is None
        positional = [item.value for item in sure]
        if len(sure) < len(given):
            positional.append(Sequence(given[len(sure) :]))
        return Arguments(positional, keywords, complete)

    def _method(
        self, receiver: Value, method: ast.Attribute, arguments: Arguments, node: ast.Call
    ) -> Value:
        name, where, result = method.attr, self.file.locate(node), None
        if isinstance(receiver, Choice):
            return self._each(receiver, lambda one: self._method(one, method, arguments, node))
        if isinstance(receiver, Symbol) and not any(map(managers.is_manager, arguments.values)):
            receiver = self._as_list(receiver, method)
        if manager := managers.receiving(self.walk, receiver, name):
            result = managers.method(self.walk, manager, name, arguments, where)
        elif isinstance(receiver, Text) and name == "join" and arguments.positional:
            result = joined(receiver, lists.items_of(arguments.positional[0], where), where)
        elif isinstance(receiver, Text):
            result = string_method(receiver, name, arguments, where)
        elif isinstance(receiver, Sequence):
            for value in arguments.positional if name in _LIST_GROWERS else ():
                mark(value, self.file.text(method.value))
            result = lists.list_method(
                receiver, name, arguments.positional, self.walk.scopes, where
            )
        elif isinstance(receiver, Symbol):
            is_object = receiver.cls or receiver.path or receiver.text == "super()"
            if name == "lower" and not arguments.values and not is_object:
                return receiver  # As in `str(flag).lower()`, which spells an option's value.
            return self._apply(self._bound(receiver, method), arguments, node)
        return result or replace(self.computed(node), call=arguments)

    def _each(self, choice: Choice, call: Callable[[Value], Value]) -> Value:
        with self.scoped((choice.when,)):
            then = call(choice.then)
        with self.scoped((choice.when.opposite,)):
            otherwise = call(choice.otherwise)
        return choose((choice.when,), then, otherwise)

    def _bound(self, receiver: Symbol, method: ast.Attribute) -> Value:
        where, owner = self.file.locate(method), self.receiver
        if receiver.text == "super()" and isinstance(owner, Symbol) and self.owner:
            return self.inherited(self.owner, method.attr, owner, where) or self.computed(method)
        return self.attribute(receiver, method.attr, where)

    def _as_list(self, receiver: Symbol, method: ast.Attribute) -> Value:
        """An unknown value that is given passes is a list from here on."""
        if method.attr not in _LIST_GROWERS or receiver.is_manager or receiver.function:
            return receiver
        if not isinstance(method.value, ast.Name | ast.Attribute):
            return receiver
        name = method.value.id if isinstance(method.value, ast.Name) else receiver.text
        grown = Sequence(lists.items_of(receiver, receiver.location))
        holder = next((one for one in self.variables.maps if name in one), self.variables.maps[-1])
        holder[name] = grown
        return grown

    def _apply(self, callee: Value, arguments: Arguments, node: ast.Call) -> Value:
        where = self.file.locate(node)
        if isinstance(callee, Choice):
            return self._each(callee, lambda one: self._apply(one, arguments, node))
        if not isinstance(callee, Symbol):
            return callee if not arguments.values else self.computed(node)
        if callee.name_of or (callee.call and not arguments.values and callee.path):
            return callee  # A name getter, or a lambda whose body was already read.
        if not callee.function and (known := builtin_call(callee, arguments, self.walk, where)):
            return known
        if not callee.cls and (made := managers.created(self.walk, callee, arguments, where)):
            return made
        for value in arguments.values:
            mark(value, callee.text, MAYBE_PASSES)
        if callee.function and (followed := self._follow(callee.function, arguments, where)):
            return followed
        if not self._hand_over(callee, arguments, where):
            where = where if where.holds(callee.location) else callee.location
        given = [*map(described, arguments.positional)]
        given += [f"{key}={described(value)}" for key, value in arguments.keywords.items()]
        text = self.computed(node, f"{callee.text}({', '.join(given)})").text
        if callee.call:
            return Symbol(text, where, call=arguments)
        return replace(
            callee,
            text=text,
            location=where,
            call=arguments,
            function=None,
            condition=None,
            is_manager=False,
        )

    def _hand_over(self, callee: Symbol, arguments: Arguments, where: Location) -> bool:
        """A call that cannot be followed runs the pipeline, or fills the manager, it is given."""
        name = callee.text.rpartition(".")[2]
        if idioms.PYTHON_OBSERVERS.fullmatch(name):
            return False
        if managers.handed(self.walk, callee, arguments, where):
            return True
        if callee.call:
            return False  # As in `passes.unroll()(program)`.
        command = Sequence([Item(one) for one in arguments.positional])
        given = [command] if pass_flags(command.items, ()) else arguments.positional
        named = [*(("", one) for one in given), *arguments.keywords.items()]
        for keyword, value in named:
            is_collection = hint_of(keyword) == COLLECTION
            if not is_collection and is_pipeline(value, self.walk.surroundings.vocabulary):
                self._run(value, name, where)
        return False

    def _run(self, pipeline: Value, callee: str, where: Location) -> None:
        walk = self.walk
        lists.extend(walk.trace, [Item(copied(pipeline, walk.scopes))], walk.scopes)
        is_for_effect = where == self.bare_call and not idioms.PYTHON_RUNNERS.fullmatch(callee)
        if is_for_effect and type(pipeline) is Sequence:
            change = Symbol(f"{callee}()", where, callee, is_many=True)
            lists.extend(pipeline, [Item(change)], walk.scopes)
            walk.doubts.append((walk.trace.items[-1], change))

    def _follow(self, function: Closure, arguments: Arguments, where: Location) -> Value | None:
        """None if there is nothing in it for a pipeline, or it only runs the one it is given."""
        walk, vocabulary = self.walk, self.walk.surroundings.vocabulary
        if function.node in walk.calls:
            return None
        adds_own = walk.surroundings.builds(function) or any(
            map(managers.is_manager, arguments.values)
        )
        if not adds_own and not any(map(vocabulary.may_be_passes, arguments.values)):
            return None
        walk.spend(_COST_OF_A_CALL)
        name = function.file.functions[function.node][0]
        scope = Within(Target(function.file, name, function.node), where)
        seen, failures, sizes = len(walk.trace.items), len(walk.failures), _sizes(arguments)
        callee = Interpreter(walk, function.file, {}, self)
        with self.scoped((scope,)):
            result = callee.run(function, arguments)
        self.variables.update({key: one for key, one in callee.variables.items() if "." in key})
        if isinstance(result, Manager):
            return managers.returned(walk, result, scope, where)
        is_data = not _is_flag(result) and (adds_own or vocabulary.may_be_passes(result))
        if not adds_own:
            ran = walk.trace.items[seen:]
            del walk.trace.items[seen:], walk.failures[failures:]
            if not is_data and sizes == _sizes(arguments) and not self._ran_plainly(ran, scope):
                return None
        if is_data:
            return mentioned(scope, result, walk.scopes)
        if isinstance(result, Symbol) and vocabulary.is_factory(result):
            return replace(result, location=where)
        return NONE if result == NONE else Symbol(f"{name}()", where, call=arguments)

    def _ran_plainly(self, ran: list[Item], call: Within) -> bool:
        """Keep what a runner ran, unless its own checks and logging got mixed in."""
        vocabulary = self.walk.surroundings.vocabulary
        is_plain = all(isinstance(one, Within) for item in ran for one in _after(call, item.scopes))
        if not is_plain or not is_pipeline(Sequence(ran), vocabulary):
            return False
        lists.extend(self.walk.trace, [Item(item.value) for item in ran], self.walk.scopes)
        return True

    def run(self, function: Closure, arguments: Arguments | None) -> Value:
        """Walk a function's body. Without arguments, its parameters are unknown."""
        self.function, node, base = function, function.node, self.walk.scopes
        self._parameters(node, arguments)
        self.variables["yield"] = yielded = Sequence([], base)
        self.walk.calls.append(node)
        try:
            self.block(node.body)
        finally:
            self.walk.calls.pop()
        returned = [stop for stop in self.stops if stop.value is not None]
        result: Value = returned[-1].value or NONE if returned else NONE
        for stop in reversed(returned[:-1]):
            result = choose(beyond(stop.scopes, base), stop.value or NONE, result)
        result = yielded if yielded.items else result
        if isinstance(result, Table) and not idioms.PYTHON_SEQUENCE_NAMES.search(result.name):
            result.name = node.name
        mark(result, node.name)
        return result

    def _parameters(self, node: Function, arguments: Arguments | None) -> None:
        spec, given = node.args, dict(arguments.keywords if arguments else {})
        positional = [*spec.posonlyargs, *spec.args]
        defaults = dict(zip(reversed(positional), reversed(spec.defaults), strict=False))
        defaults |= {
            one: value
            for one, value in zip(spec.kwonlyargs, spec.kw_defaults, strict=True)
            if value
        }
        values = [*self._receiver(node, positional), *(arguments.positional if arguments else ())]
        is_spread = bool(arguments and not arguments.complete and values and not arguments.keywords)
        spread = values.pop() if is_spread and type(values[-1]) is Sequence else None
        given |= {one.arg: value for one, value in zip(positional, values, strict=False)}
        for parameter in (*positional, *spec.kwonlyargs):
            value = given.pop(parameter.arg, None)
            if value is None and parameter in defaults:
                default = self.value(defaults[parameter])
                mark(default, parameter.arg)
                is_used = (
                    arguments.complete
                    if arguments
                    else is_pipeline(default, self.walk.surroundings.vocabulary)
                )
                value = default if is_used else None
            self.variables[parameter.arg] = self._typed(parameter, value)
        if spec.vararg and arguments:
            rest = [Item(one) for one in values[len(positional) :]]
            rest += lists.items_of(spread, NOWHERE) if spread else []
            self.variables[spec.vararg.arg] = Sequence(rest, self.walk.scopes)
        for rest_name in (spec.vararg, spec.kwarg):
            if rest_name and rest_name.arg not in self.variables:
                self.variables[rest_name.arg] = Symbol(rest_name.arg, NOWHERE)

    def _typed(self, parameter: ast.arg, value: Value | None) -> Value:
        if value is None:
            self.walk.flags.setdefault(parameter.arg, "")
            value = unknown(parameter.arg, NOWHERE)
        written = self.file.text(parameter.annotation) if parameter.annotation else ""
        is_manager = written.strip("'\"").rpartition(".")[2] in idioms.PYTHON_MANAGER_FACTORIES
        if isinstance(value, Symbol) and (is_manager or unknown(parameter.arg, NOWHERE).is_manager):
            return replace(value, is_manager=True)
        mark(value, parameter.arg)
        return value

    def _receiver(self, node: Function, positional: list[ast.arg]) -> list[Value]:
        """`self` or `cls`, if the function takes one that its arguments leave out."""
        owner = self.file.functions[node][1]
        decorators = {getattr(one, "id", None) for one in node.decorator_list}
        if owner is None or "staticmethod" in decorators or not positional:
            return []
        defined = self.walk.surroundings.globals_of(self.file).get(owner.name)
        self.owner = defined.cls if isinstance(defined, Symbol) else None
        bound = self.function.receiver if self.function else None
        if (
            isinstance(bound, Symbol)
            and bound.path
            and not bound.call
            and "classmethod" not in decorators
        ):
            return []
        self.receiver = bound or Symbol(positional[0].arg, NOWHERE, cls=self.owner)
        return [self.receiver]


def _is_flag(value: Value) -> bool:
    return not any(isinstance(one.value, Text | Sequence) for one in alternatives(value))


def _decorators(function: Closure) -> list[str]:
    return [function.file.text(one) for one in function.node.decorator_list]


def _sizes(arguments: Arguments) -> list[int]:
    return [len(one.items) for one in arguments.values if isinstance(one, Sequence)]


def _after(call: Within, scopes: Scopes) -> Scopes:
    return scopes[scopes.index(call) + 1 :] if call in scopes else scopes
