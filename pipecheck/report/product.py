"""How the program names itself."""


def version() -> str:
    from importlib import metadata

    return metadata.version("pass-pipecheck")
