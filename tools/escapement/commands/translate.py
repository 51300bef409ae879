import click

from escapement.adventure.editing.translating import update_catalog
from escapement.adventure.notation.names import language_code
from escapement.findings import as_named


@click.command()
@click.argument("adventure")
@click.argument("language", type=language_code)
def command(adventure: str, language: str) -> None:
    """Make or update locale/LANGUAGE.po, for translating an adventure.

    LANGUAGE is a code such as fr or pt_BR. Translations already in the file are kept.
    """
    progress = update_catalog(adventure, language)
    click.echo(
        f"{as_named(progress.file)}: {progress.translated} translated, "
        f"{progress.fuzzy} to review (marked fuzzy), {progress.empty} to translate."
    )
