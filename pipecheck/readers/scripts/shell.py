"""Follows a shell script as far as its text tells: variables, branches, loops and functions."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from pipecheck.model.condition import FALSE, TRUE, Condition, Equals, all_of, any_of, negate
from pipecheck.model.location import Location
from pipecheck.readers.command_text import BREAK, CHOICE, Origin, ScriptText, chosen
from pipecheck.readers.command_words import Invocation, delimited, split_commands, unknown
from pipecheck.readers.pipeline_text import UNKNOWN
from pipecheck.readers.scripts.script import Script

_OUTPUT, _LEFT = "<output>", "<left>"
"""Kept like variables: what a substitution has printed, and by which keyword a block was left."""
_MOST_TRIPS = 16
_TEST = 100
"""What it costs to test one of the ways in which a block may have been left."""
_SPECIAL = re.compile(r"\\\r?\n|\\(.)|@\w+@", re.DOTALL)
_EXPANSION = re.compile(r"\$\{?(\w+|[@*])(?:\[[@*]\])?(?:\}?|(:?[-=]).*\})", re.DOTALL)
_RANGE = re.compile(r"\{(\d{1,9})\.\.(\d{1,9})\}")
_BLOCKS = ("program", "compound_statement", "do_group", "else_clause", "variable_assignments")
_COMPARISONS = ("=", "==", "-eq", "!=", "-ne")
_QUESTIONS = ("test", "grep", "cmp", "diff", "command", "which", "type", "hash")
"""Their status is an answer. Where any other program fails, there is no run."""
_SETS_ITS_ARGUMENTS = ("read", "mapfile", "readarray", "getopts", "printf", "let")


def read_shell(script: Script) -> list[tuple[int, int]]:
    """Follow the script, and return the stretches that could not be parsed."""
    # One byte for each character, so that offsets agree. A carriage return would be part of a word.
    plain = script.source.text.replace("\\\r\n", " \\\n").replace("\r\n", " \n")
    plain = plain.replace("\r", "\n").replace("\xa0", " ")
    plain = re.sub(r"(?<![$\w])@(\w+)@", r"_\1_", plain)  # The grammar takes none for a program.
    parser = Parser(Language(tree_sitter_bash.language()))
    root = parser.parse(re.sub(r"[^\x00-\x7f]", "_", plain).encode()).root_node
    shell = _Shell(script)
    shell.block(root.named_children)
    for name in [name for name in shell.functions if name not in shell.called]:
        script.variables[_LEFT] = ScriptText()
        shell.call(name, None)
    return list(_errors(root))


def _errors(node: Node) -> Iterator[tuple[int, int]]:
    if node.is_error:
        yield node.byte_range
    elif node.has_error:
        for child in node.children:
            yield from _errors(child)


class _Shell:
    """Interprets the syntax tree of one script."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.functions: dict[str, Node] = {}
        self.called: set[str] = set()
        self._calling: list[tuple[str, dict[str, ScriptText | None]]] = []
        """Each function that is running, with the values that its local names hide."""
        self._outermost: Location | None = None
        """The call that led into them."""
        script.variables[_LEFT] = ScriptText()

    def block(self, nodes: Sequence[Node]) -> bool:
        """Follow these statements. Returns False if they end the script."""
        for at, node in enumerate(nodes):
            self.script.spend(self.script.variables[_LEFT].size * _TEST)
            going_on = self.script.variables[_LEFT].equals("", TRUE)
            if going_on == FALSE:
                break
            if going_on != TRUE:
                rest = partial(self._resumed, nodes[at:])
                return self._branch(going_on, rest, lambda: True, node)
            if not self._statement(node):
                return False
        return True

    def _resumed(self, nodes: Sequence[Node]) -> bool:
        self.script.variables[_LEFT] = ScriptText()
        return self.block(nodes)

    def _branch(
        self, test: Condition, then: Callable[[], bool], otherwise: Callable[[], bool], node: Node
    ) -> bool:
        ends: list[bool] = []

        def follow(arm: Callable[[], bool]) -> bool:
            ends.append(arm())
            return ends[-1]

        self.script.branch(test, partial(follow, then), partial(follow, otherwise), self._at(node))
        return any(ends)

    def _statement(self, node: Node) -> bool:
        self.script.spend()
        parts = [child for child in node.named_children if child.type != "comment"]
        match node.type:
            case "variable_assignment":
                self._assign(node)
            case "declaration_command" | "unset_command":
                self._declare(node, parts)
            case "function_definition":
                self.functions[self._written(parts[0])] = parts[1]
            case "if_statement":
                return self._if([node, *(one for one in parts if one.type.endswith("_clause"))])
            case "case_statement":
                return self._case(self._word(parts[0], quoted=True), parts[1:])
            case "list":
                test = self._test(parts[0])
                test = test if any(one.type == "&&" for one in node.children) else negate(test)
                return self._branch(test, partial(self.block, parts[1:]), lambda: True, node)
            case "for_statement" | "while_statement" | "c_style_for_statement":
                self._loop(node, parts)
            case "command" | "pipeline" | "redirected_statement":
                return self._pipe(node)
            case "subshell":
                self._captured(parts, node)
            case kind if kind in (*_BLOCKS, "negated_command", "ERROR"):
                return self.block(parts)
        return True

    def _assign(self, node: Node) -> None:
        name, value = node.children[0], node.child_by_field_name("value")
        variable = self._written(name).partition("[")[0]
        text = self._word(value, quoted=True) if value else ScriptText()
        if name.type == "subscript":
            self.script.forget([variable], self._at(node))
            return
        if node.children[1].type == "+=":
            text = self.script.value(variable, self._at(name)) + text
        self.script.assign(variable, text)

    def _declare(self, node: Node, parts: list[Node]) -> None:
        keyword = node.children[0].type
        for part in parts:
            name = re.split(r"[+=\[]", self._written(part))[0]
            if keyword in ("local", "declare") and self._calling:
                self._calling[-1][1].setdefault(name, self.script.variables.get(name))
            if part.type == "variable_assignment":
                self._assign(part)
            elif keyword in ("local", "unset"):
                self.script.assign(name, ScriptText())

    def _if(self, clauses: list[Node]) -> bool:
        if not clauses or clauses[0].type == "else_clause":
            return self.block(clauses)
        children = clauses[0].children
        then = next((at for at, one in enumerate(children) if one.type == "then"), len(children))
        tests = [self._test(one) for one in children[:then] if one.is_named and not one.is_extra]
        body = [one for one in children[then:] if one.is_named and one not in clauses]
        arms = partial(self.block, body), partial(self._if, clauses[1:])
        return self._branch(tests[-1] if tests else TRUE, *arms, clauses[0])

    def _case(self, value: ScriptText, items: list[Node]) -> bool:
        if not items:
            return True
        patterns = items[0].children_by_field_name("value")
        test = any_of(self._matches(value, pattern) for pattern in patterns)
        body = [one for one in items[0].named_children if one not in patterns]
        arms = partial(self.block, body), partial(self._case, value, items[1:])
        return self._branch(test, *arms, items[0])

    def _matches(self, value: ScriptText, pattern: Node) -> Condition:
        literal = self._word(pattern, quoted=True)
        if self._written(pattern) == "*":
            return TRUE
        if literal.is_known and not re.search(r"[*?\[]", literal.chars):
            return self.script.is_equal(value, literal.chars)
        return Equals(f"{value} matches {literal}")

    def _test(self, node: Node) -> Condition:
        """Follow a command, and return the condition under which it succeeds."""
        parts = node.named_children
        operators = [
            self._written(one)
            for one in node.children
            if one.type == "test_operator" or not one.is_named
        ]
        operands = [one for one in parts if one.type != "test_operator"]
        match node.type, operators, operands:
            case "test_command" | "parenthesized_expression", _, [inner]:
                return self._test(inner)
            case "negated_command" | "unary_expression", ["!"], [inner]:
                return negate(self._test(inner))
            case _, ["&&" | "-a" | "||" | "-o" as operator], [left, right]:
                join = all_of if operator in ("&&", "-a") else any_of
                return join([self._test(left), self._test(right)])
            case "unary_expression", ["-z" | "-n" as operator], [inner]:
                empty = self.script.is_equal(self._word(inner, quoted=True), "")
                return empty if operator == "-z" else negate(empty)
            case "binary_expression", [operator], [left, right] if operator in _COMPARISONS:
                equal = self._matches(self._word(left, quoted=True), right)
                if "$?" not in self._written(left):
                    return negate(equal) if operator in ("!=", "-ne") else equal
            case "command", _, [name] if re.fullmatch(
                r'true|false|"?\$[\w{}]+"?', self._written(name)
            ):
                return self.script.is_equal(self._word(name, quoted=True), "true")
        count = len(self.script.runs)
        self._statement(node)
        where = self._at(node)
        is_status = node.type.endswith(("command", "pipeline", "statement")) or "$?" in where.label
        line = where.locate(where.start, where.end).line
        test = Equals(f"line {line} succeeds" if is_status else where.label)
        asks = where.label.partition(" ")[0] in (*_QUESTIONS, *self.functions)
        if is_status and not (asks and count == len(self.script.runs)):
            self.script.expected.add((test,))
        return test

    def _loop(self, node: Node, parts: list[Node]) -> None:
        variable = node.child_by_field_name("variable")
        items = self._arguments(node.children_by_field_name("value"))
        words = items.words()

        def run(item: ScriptText | None) -> bool:
            if variable:
                self.script.assign(self._written(variable), item or unknown(self._text(variable)))
            return self._resumed(parts[-1:] if variable else parts)

        def trip(item: ScriptText | None) -> None:
            going_on = self.script.variables[_LEFT].equals("", TRUE)
            self._branch(going_on, partial(run, item), lambda: True, node)
            self._resume_after("c" if item else "bcr")

        is_literal = items.is_known and not re.search(r"[*?{]", items.chars)
        if len(words) == 1 and (span := _RANGE.fullmatch(self._written(node.children[3]))):
            numbers = range(int(span[1]), int(span[2]) + 1)[: _MOST_TRIPS + 1]
            words, is_literal = [ScriptText.at(str(n), self._at(node)) for n in numbers], True
        if is_literal and 0 < len(words) <= _MOST_TRIPS:
            for word in words:
                trip(word)
        else:
            self.script.loop(partial(trip, None), self._at(node))
        self._resume_after("b")

    def _resume_after(self, keywords: str) -> None:
        """Goes on where `break`, `continue` or `return`, by their initials, left the block."""

        def without(text: ScriptText) -> ScriptText:
            arms = [
                (one.condition, without(one.then), without(one.otherwise))
                for _, one in text.choices()
            ]
            kept = [chosen(*arm, text.origins[0]) for arm in arms]
            return ScriptText.joined(kept) if arms or text.chars in keywords else text

        self.script.variables[_LEFT] = without(self.script.variables[_LEFT])

    def _pipe(self, node: Node) -> bool:
        pipe = self._invocations(node)
        words = pipe[0].text.words() if len(pipe) == 1 else []
        name = words[0].chars if words else ""
        where = self._outermost or self.script.source.locate(node.start_byte, node.start_byte + 1)
        if name in self.functions:
            outer, self._outermost = self._outermost, where
            goes_on = self.call(name, pipe[0])
            self._outermost = outer
            return goes_on
        if name in ("break", "continue", "return"):
            self.script.variables[_LEFT] = words[0][:1]
        elif name in ("source", "."):
            self.script.forget(filter(str.isidentifier, self.script.variables), self._at(node))
        elif name in ("shift", "set") and (name == "shift" or any(w.chars == "--" for w in words)):
            self.script.forget([*"123456789@*"], self._at(node))
        elif name == "exit" and [word.chars for word in words[1:]] in ([], ["0"]):
            self.script.end_well()
        elif name == "eval":
            for inner in split_commands(_spaced(words[1:])):
                self.script.run(inner, where)
        elif name in _SETS_ITS_ARGUMENTS:
            self.script.forget(
                (w.chars for w in words[1:] if w.chars.isidentifier()), self._at(node)
            )
        elif pipe and not name.startswith("-"):  # Flags that a stray line end has cut off.
            self.script.run(pipe, where)
        if _OUTPUT in self.script.variables and pipe and pipe[-1].output is None:
            plain = name == "echo" and not any(word.chars in ("-e", "-n") for word in words)
            if name not in ("break", "continue", "return", ":", "shift"):
                printed = _spaced(words[1:]) if plain else unknown(self._text(node))
                variables = self.script.variables
                variables[_OUTPUT] = _spaced([variables[_OUTPUT], printed], "\n")
        return name != "exit"

    def _invocations(self, node: Node) -> list[Invocation]:
        if node.type == "pipeline":
            return [one for part in node.named_children for one in self._invocations(part)]
        if node.type == "command":
            words = node.children_by_field_name("name") + node.children_by_field_name("argument")
            pipe = [Invocation(self._arguments(words))]
        elif node.type == "redirected_statement" and (body := node.child_by_field_name("body")):
            pipe = self._invocations(body)
        else:
            if node.type != "redirected_statement":
                self._statement(node)
            return []
        for redirection in node.children_by_field_name("redirect") if pipe else ():
            # The grammar takes the arguments after a redirection for more of its files.
            file, *rest = redirection.children_by_field_name("destination") or [redirection]
            operator = redirection.children[0].type
            if operator == ">":
                pipe[-1].output = self._word(file, quoted=True)
            elif operator.startswith("<"):
                pipe[-1].input = self._word(file, quoted=True)
            pipe[-1].text += self._arguments(rest)
            for inner in redirection.named_children:
                pipe += self._invocations(inner) if inner.type == "pipeline" else []
        return pipe

    def call(self, name: str, invocation: Invocation | None) -> bool:
        """Follow a function. With no invocation, its arguments are unknown."""
        script, body = self.script, self.functions[name]
        if any(name == running for running, _ in self._calling):
            return True
        self.called.add(name)
        hidden = {key: script.variables.pop(key, None) for key in "123456789@*"}
        self._calling.append((name, hidden))
        if invocation:
            arguments = _positional(invocation.text)[1:]
            for number in range(1, 10):
                script.assign(str(number), ScriptText.joined(arguments[number - 1 : number]))
            after_name = invocation.text.chars.index(BREAK, invocation.text.chars.index(name))
            script.variables["@"] = script.variables["*"] = invocation.text[after_name:]
        count = len(script.runs)
        goes_on = self.block([body])
        self._resume_after("r")
        for key, value in self._calling.pop()[1].items():
            script.variables.pop(key, None) if value is None else script.assign(key, value)
        if invocation and invocation.output and len(script.runs) > count:
            script.files[str(invocation.output)] = script.runs[-1]
        return goes_on

    def _captured(self, nodes: Sequence[Node], node: Node) -> ScriptText:
        """Follow statements in a shell of their own, and return what they print."""
        variables = self.script.variables
        self.script.variables = {**variables, _OUTPUT: ScriptText()}
        self.script.spend(len(variables) // 4)
        self.block(nodes)
        printed, self.script.variables = self.script.variables[_OUTPUT], variables
        return unknown(self._text(node)) if printed and _tells_nothing(printed) else printed

    def _arguments(self, nodes: Iterable[Node]) -> ScriptText:
        """The values of these words, with breaks around each."""
        words = []
        for node in nodes:
            home = self._home(node)
            word = self._word(node, quoted=False, home=home)
            if word or node.type in ("string", "raw_string"):
                words.append(delimited(word, home, home))
        return ScriptText.joined(words)

    def _home(self, word: Node) -> Origin:
        """An origin with a `locate` of its own, which marks a word's parts as written together."""
        return self._at(word)._replace(locate=partial(self.script.source.locate))

    def _word(self, node: Node, quoted: bool, home: Origin | None = None) -> ScriptText:
        """A word's value. `home` is the whole word that it is a part of."""
        home = home or self._home(node)
        start, end = node.byte_range
        match node.type:
            case "array":
                return self._arguments(one for one in node.named_children if not one.is_extra)
            case "concatenation" | "command_name":
                return ScriptText.joined(self._word(part, quoted, home) for part in node.children)
            case "raw_string":
                return self._text(node, home)[1:-1]
            case "string":
                parts, at = [], start + 1
                for part in node.named_children:
                    if part.type != "string_content":
                        # The grammar counts the spaces before an expansion as part of it.
                        dollar = part.end_byte - len(self._written(part).lstrip())
                        parts += [
                            self._literal(at, dollar, home, True),
                            self._word(part, True, home),
                        ]
                        at = part.end_byte
                return ScriptText.joined([*parts, self._literal(at, end - 1, home, True)])
            case "simple_expansion" | "expansion":
                value = self._expansion(node, home)
            case "command_substitution":
                value = self._captured(node.named_children, node)
            case "word" | "number" | "extglob_pattern" | "variable_name" | "regex":
                return self._literal(start, end, home, quoted=False)
            case _:
                return unknown(self._text(node, home)) if node.is_named else self._text(node, home)
        return value if quoted else value.breaking(" \t\n")

    def _expansion(self, node: Node, home: Origin) -> ScriptText:
        found = _EXPANSION.fullmatch(self._written(node).strip())
        if not found or (found[1].isdigit() and len(found[1]) > 1):
            return unknown(self._text(node, home))
        origin = self._at(node)._replace(locate=home.locate)
        value = self.script.value(found[1], origin)
        if not found[2]:
            return value
        default = ScriptText.joined(self._word(part, True) for part in node.named_children[1:])
        origin = origin._replace(label=f"${found[1]}")
        value = chosen(self.script.is_equal(value, ""), default, value, origin)
        if found[2].endswith("="):
            self.script.assign(found[1], value)
        return value

    def _literal(self, start: int, end: int, home: Origin, quoted: bool) -> ScriptText:
        """Plain text, without its escapes. `@NAME@` in a template is unknown."""
        text = ScriptText.written(self.script.source.text[start:end], home.locate, start)

        def meant(found: re.Match[str]) -> ScriptText:
            special = text.group(found)
            if found[0][0] == "@":
                return unknown(special) if self.script.source.path.endswith(".in") else special
            if not found[1]:
                return ScriptText()
            return special if quoted and found[1] not in '"\\$`' else special[1:]

        return text.substituted(_SPECIAL, meant)

    def _text(self, node: Node, home: Origin | None = None) -> ScriptText:
        locate = home.locate if home else self.script.source.locate
        return ScriptText.written(self._written(node) or " ", locate, node.start_byte)

    def _written(self, node: Node) -> str:
        return self.script.source.text[node.start_byte : node.end_byte]

    def _at(self, node: Node) -> Origin:
        return self.script.origin(*node.byte_range)


def _tells_nothing(text: ScriptText) -> bool:
    """Is no character of it known, in any arm?"""
    arms = (arm for _, one in text.choices() for arm in (one.then, one.otherwise))
    return not text.chars.strip(f"{UNKNOWN}{CHOICE}\n") and all(map(_tells_nothing, arms))


def _spaced(words: Iterable[ScriptText], space: str = " ") -> ScriptText:
    """The words that are not empty, with that between them."""
    return ScriptText.joined(
        ScriptText.at(space, word.origins[0]._replace(choice=None)) + word if at else word
        for at, word in enumerate(filter(None, words))
    )


def _positional(text: ScriptText) -> list[ScriptText]:
    """Split text into words, keeping those that are empty between their quotes."""
    words = []
    for found in re.finditer(f"[^{BREAK}]+|{BREAK}(?={BREAK})", text.chars):
        first, second = text.origins[found.start()], text.origins[min(found.end(), len(text) - 1)]
        if found[0] != BREAK:
            words.append(text.group(found))
        elif first.locate is second.locate and first.start == first.end < second.start:
            words.append(ScriptText())
    return words
