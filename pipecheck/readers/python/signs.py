"""A quick look at Python source for signs of passes, which spares parsing most of it."""

import re

from pipecheck.readers import idioms
from pipecheck.readers.builders.recognition import Vocabulary

# Each starts with a literal, which lets the search skip ahead, and looks only so far.
_NAME = r"\w{0,80}+"
_ANNOTATION = r""":\s*[\w."']++\s*(?:[\[|][^=\n]{0,80})?"""
_ASSIGNED = rf"""\s*+(?:(?:{_ANNOTATION})?\+?=\s*[fb]?[\[({{"']|\.(?:append|extend|insert)\()"""
_SIGNATURE_END = r".{0,200}:\s*\n"
_LISTED = r"(?:\([^()\n]*\))?\)?\s*[,\]]"
_SURE_SIGNS = [
    re.compile(sign)
    for sign in (
        rf"Pass(?:Manager|Pipeline)(?:\(|\.parse|[\"']?[,)]{_SIGNATURE_END})",
        rf"Pass(?:\(.{{0,200}}\)\)|{_LISTED})",
        rf"pass(?:_manager[(),.]|(?<=_pass){_LISTED}|es\.[a-z_0-9.]{{1,80}}+{_LISTED})",
        rf"pass(?:es|_list|_pipeline){_NAME}(?:{_ASSIGNED}|\({_SIGNATURE_END})",
        rf"PASS(?:ES|_LIST|_PIPELINE|\b){_NAME}{_ASSIGNED}",
        rf"add(?:_pass|Pass|_?[nN]ested|{_NAME}\(\s*[\w.]{{0,80}}pm\b)",
        r"pm\.(?:add|nest)",
        r"\.add_\w{1,60}_pass\(",
        r"transform\.[A-Z]\w{0,80}+\(",
        r"Controller\(",
        r"LLVMRunPasses\([^:)]*\)",
        r"""-load(?<=["']-load)(?:-pass-plugin)?[="']""",
        r"Pass\(.{0,200}\)\.apply\(",
        r"passes(?<!\wpasses)=",
        r"\.(?:(?<=builtin\.)module|(?<=func\.)(?<!@func\.)func)\(",
    )
]
_WEAK_SIGN = re.compile(
    rf"(?:{idioms.PIPELINE_NAMES.pattern}){_NAME}(?:{_ASSIGNED}|\({_SIGNATURE_END}|\(\s*\[)"
)
_LEVEL = re.compile(r"""-O(?<=["']-O)[0-3sz]["']""")
_OPT = re.compile(r"""opt(?<![a-zA-Z-]opt)["'(,]""")
_GENERATED = 500_000
"""A longer file is a table or a binding, in which any lesser sign turns up by chance."""
_PLAINEST = re.compile(r"PassManager[(.]|add_pass|-opt\b|pass-pipeline|-passes=")
_NEAR = 2000
_FIRST_WORD = r"(?:-{0,2}|(?:[a-z_.]{1,40}\(){1,4})((?:[a-z]|(?<=-)[A-Z])[a-z0-9-]*)[\"'{,= )]"
_QUOTED = [re.compile(quote + _FIRST_WORD) for quote in "\"'"]


def may_build(code: str, vocabulary: Vocabulary) -> bool:
    if len(code) > _GENERATED:
        return bool(_PLAINEST.search(code))
    if any(sign.search(code) for sign in _SURE_SIGNS) or idioms.names_a_tool(code):
        return True
    if _LEVEL.search(code) and _OPT.search(code):
        return True
    quoted = [(one.start(), one[1]) for pattern in _QUOTED for one in pattern.finditer(code)]
    words = {word for _, word in quoted}
    known = words & vocabulary.passes
    coined = (word for word in words if "-" in word or word[0].isupper())
    if len(known) > 1 or any(map(vocabulary.suggests_pass, coined)):
        return True
    if any(idioms.PASS_LIKE_WORDS.search(word) or f"{word}{{" in code for word in known):
        return True
    # `inline` or dashed words need a name such as `pipeline` near them.
    places = [at for at, word in quoted if word in known or "-" in word]
    if not known and len(places) < 2:
        return False
    signs = (one.start() for one in _WEAK_SIGN.finditer(code.lower()))
    return any(abs(at - sign) < _NEAR for sign in signs for at in places)
