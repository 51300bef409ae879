"""Finding an adventure's files, and reading them within their limits."""

from pathlib import Path

from escapement import shipped
from escapement.adventure.notation import archive
from escapement.files import note_input, replace_whole
from escapement.findings import AdventureFault, Fault, Finding

SOURCE_NAME = "adventure.yaml"
YAML_SUFFIXES = (".yaml", ".yml")
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")


def locate(name_or_path: str | Path) -> Path:
    """The YAML file of a path, a folder, a zip or a shipped adventure."""
    path = Path(name_or_path)
    if source := source_in(path):
        if not lies_inside(source, path):
            raise Fault(f"{source} is a link to a file outside its folder. Copy the file there.")
        return source
    if path.is_file():
        return _source_in_zip(path) if path.suffix.lower() == ".zip" else path
    names = shipped.adventure_names()
    if str(name_or_path).lower() in names:
        return shipped.ADVENTURES / str(name_or_path).lower() / SOURCE_NAME
    if path.is_dir():
        raise Fault(f"The folder {path} has no {SOURCE_NAME}. Name the YAML file itself.")
    others = f" These ship with Escapement: {', '.join(names)}." if names else ""
    raise Fault(f"There is no adventure at {path}.{others}")


def source_in(folder: Path) -> Path | None:
    """Its adventure.yaml, in any letter case, or else its adventure.yml."""
    spellings = (file for file in yaml_files(folder) if file.stem.lower() == "adventure")
    return min(spellings, key=lambda file: (file.name != SOURCE_NAME, file.name), default=None)


def owns_its_folder(file: Path) -> bool:
    """Any other YAML file may lie among strangers."""
    source = file.stem.lower() == "adventure" and source_in(file.parent)
    return bool(source and file.exists() and source.samefile(file)) or file.name == SOURCE_NAME


def yaml_files(folder: Path) -> list[Path]:
    files = (file for file in folder.glob("[!.]*") if file.suffix.lower() in YAML_SUFFIXES)
    return [file for file in files if file.exists()]


def font_files(file_or_folder: Path) -> list[Path]:
    files = sorted(file_or_folder.rglob("[!.]*")) if file_or_folder.is_dir() else [file_or_folder]
    return [file for file in files if file.suffix.lower() in _FONT_SUFFIXES and file.is_file()]


def _source_in_zip(path: Path) -> Path:
    """The one nearest to the top."""
    note_input(path)
    top = archive.unpacked(path)
    level = [top]
    while level:
        named = [source for folder in level if (source := source_in(folder))]
        sources = named or [file for folder in level for file in yaml_files(folder)]
        if len(sources) == 1:
            return sources[0]
        if sources:
            names = ", ".join(sorted(file.relative_to(top).as_posix() for file in sources)[:5])
            raise Fault(f"{path} holds several adventures: {names}. Unpack it, and name one.")
        level = [each for folder in level for each in folder.glob("[!.]*") if each.is_dir()]
    raise Fault(f"{path} holds no adventure: there is no {SOURCE_NAME} or other YAML file in it.")


def revise(file: Path, content: bytes) -> None:
    """Writes one of an adventure's own files, into the zip that it came from if it did."""
    archive.store(file, content)
    replace_whole(file, content)


def lies_inside(path: Path, folder: Path) -> bool:
    """With symbolic links followed."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except RuntimeError:  # a loop of links
        return False


def refusal(file: Path, line: int, message: str) -> AdventureFault:
    return AdventureFault([Finding("error", "source", file, line, message)])


def read_text(
    file: Path,
    most_bytes: int,
    encoding: str = "UTF-8",
    remedy: str = "Save it again with the encoding UTF-8.",
) -> str:
    """The file's text, with its own line endings. `remedy` is for one in another encoding."""
    note_input(file)
    if not file.is_file():
        message = "This is not an ordinary file." if file.exists() else "There is no such file."
        raise refusal(file, 1, message)
    if file.stat().st_size > most_bytes:
        raise refusal(file, 1, f"This file is too large. The limit is {most_bytes / 1e6:g} MB.")
    try:
        return file.read_bytes().decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refusal(file, line, f"This file is not {encoding} text. {remedy}") from error
