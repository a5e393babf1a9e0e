"""The rule packs that ship with pipecheck. A pack's file is located as `pack:NAME/file.yaml`."""

from pathlib import Path

from pipecheck.model.errors import did_you_mean, refusal
from pipecheck.model.location import Location

PREFIX = "pack:"


def _home() -> Path:
    """Inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    shipped = package / "constraints"
    return shipped if shipped.is_dir() else package.parent / "constraints"


def pack_names() -> list[str]:
    return sorted({file.parent.name for file in _home().glob("*/*.yaml")})


def pack_folder(name: str, asked_at: Location | None = None) -> Path:
    names = pack_names()
    if name not in names:
        hint = did_you_mean(name, names) or f"the packs are {', '.join(names)}"
        raise refusal(f"there is no pack `{PREFIX}{name}`", asked_at, hint)
    return _home() / name


def pack_of(file: str) -> str | None:
    """The pack that a located file belongs to; None for a user's file."""
    return file.removeprefix(PREFIX).partition("/")[0] if file.startswith(PREFIX) else None


def pack_files(path: str, asked_at: Location | None = None) -> list[str]:
    """The files of `pack:NAME`, or the one file `pack:NAME/file.yaml`."""
    name, _, inside = path.removeprefix(PREFIX).partition("/")
    folder = pack_folder(name, asked_at)
    files = [f"{PREFIX}{name}/{file.name}" for file in sorted(folder.glob("*.yaml"))]
    if inside and path not in files:
        raise refusal(f"there is no `{path}`", asked_at, did_you_mean(path, files))
    return [path] if inside else files


def real_path(file: str) -> Path:
    """Where a `Location.file` lies on disk."""
    return _home() / file.removeprefix(PREFIX) if file.startswith(PREFIX) else Path(file)
