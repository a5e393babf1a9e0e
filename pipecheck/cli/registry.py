"""`pipecheck registry`: what TableGen says of each pass, as a `registry:` file."""

import sys

from pipecheck.cli.options import Format, Paths, Pins, Rules, make_loader
from pipecheck.cli.output import emit, tell
from pipecheck.model.errors import refusal
from pipecheck.model.registry import Registry
from pipecheck.report.json import dump
from pipecheck.report.registry import registry_file, render_yaml
from pipecheck.report.terminal import Style
from pipecheck.report.text import unread_lines


def command(
    paths: Paths = None, rules: Rules = None, pins: Pins = None, format: Format = "text"
) -> None:
    """Print the passes that TableGen files define, as a `registry:` file.

    The registry entries of --rules files are merged in.

    Example:
      pipecheck registry include/ > constraints/registry.yaml
    """
    from pipecheck.readers.tablegen import read_tablegen

    code = make_loader(paths, pins=pins).source_code()
    documents = read_tablegen(
        {path: code[path] for path in sorted(code) if path.lower().endswith(".td")}, code
    )
    unread = [one for document in documents for one in document.unread]
    for line in unread_lines(unread, Style.of(sys.stderr)):
        tell(line)
    entries = [entry for document in documents for entry in document.registry]
    if not entries:
        raise refusal(
            f"no TableGen file in {', '.join(paths or ['this folder'])} defines a pass",
            hint="name a Passes.td, or a folder that holds one",
        )
    entries += make_loader(rules).load().registry if rules else ()
    content = registry_file(Registry(entries))
    emit(dump(content) if format == "json" else render_yaml(content))
