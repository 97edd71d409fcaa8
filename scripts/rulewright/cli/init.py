"""`rulewright init`."""

import shlex
import shutil
from pathlib import Path, PurePosixPath

import click
from pathspec import GitIgnoreSpec

from rulewright.data_root import DATA_ROOT
from rulewright.installation import WHEEL_FOLDER, files_under, requirement_for
from rulewright.loading import load_project
from rulewright.loading.editor import write_editor_schemas
from rulewright.loading.folder import RULES_FOLDER

COPIED = (
    ".github/pull_request_template.md",
    ".github/workflows/pages.yml",
    ".github/workflows/pull-request.yml",
    ".vscode",
    "CONTRIBUTING.md",
    "constraints.txt",
    "docs",
    "mkdocs.yml",
    "rules-data",
)
IGNORED = "/site/\n.venv/\n"
# In mkdocs.yml, between the pages for players and GMs and those for authors and programmers.
DIVIDER = "      # A project made by `rulewright init` links to the rest, and does not publish them.\n"
ELSEWHERE = "      # Linked to, and not published. Move a page up to publish it.\n      elsewhere:\n"
REQUIREMENTS = (
    "# What the GitHub workflows install: Rulewright, with the locked versions.\n-c constraints.txt\n"
)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--empty", is_flag=True, help="Leave out the games that come with Rulewright.")
def command(folder: Path, empty: bool) -> None:
    """Start a project in DIR.

    It holds the games that come with Rulewright, the manual, the site's settings and workflows for GitHub.
    DIR may exist, as a new repository does, but no file in it is ever overwritten.
    """
    copies = dict(file for name in COPIED for file in files_under(DATA_ROOT / name, name))
    if empty:
        copies = {name: source for name, source in copies.items() if not name.startswith(f"{RULES_FOLDER}/")}
    if taken := [name for name in (*COPIED, "requirements.txt", WHEEL_FOLDER) if (folder / name).exists()]:
        raise click.ClickException(
            f"{folder} already has {', '.join(taken)}. Nothing was written; choose another folder."
        )
    try:
        for name, source in copies.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)
        settings = (folder / "mkdocs.yml").read_text(encoding="utf-8")
        (folder / "mkdocs.yml").write_text(settings.replace(DIVIDER, ELSEWHERE), encoding="utf-8")
        if empty:
            (folder / RULES_FOLDER).mkdir()
            (folder / RULES_FOLDER / ".gitkeep").touch()
        (folder / "requirements.txt").write_text(
            f"{REQUIREMENTS}{requirement_for(folder)}\n", encoding="utf-8"
        )
        wheels = [path.relative_to(folder).as_posix() for path in (folder / WHEEL_FOLDER).glob("*")]
        needed = [name for name in copies if not name.startswith(".vscode/")]
        kept = _keep_in_git(folder, [*needed, "requirements.txt", *wheels])
    except OSError as error:
        raise click.ClickException(f"Could not write the project: {error}") from error
    write_editor_schemas(load_project(folder, check=False))
    if kept:
        click.echo(
            f"The workflows need files that .gitignore left out, so it now ends with: {' '.join(kept)}"
        )
    purpose = "To bring your game and see its site" if empty else "To see its site"
    steps = [
        f"cd {shlex.quote(str(folder))}",
        *["rulewright import GAME FILE..."] * empty,
        "rulewright serve",
    ]
    click.echo("\n  ".join([f"Made a project in {folder}. {purpose}:\n", *steps]))


def _keep_in_git(folder: Path, names: list[str]) -> list[str]:
    """Makes sure that git will take these files, and gives the lines that .gitignore gained for it."""
    file = folder / ".gitignore"
    if not file.exists():
        file.write_text(IGNORED, encoding="utf-8")
    ignored = GitIgnoreSpec.from_lines(file.read_text(encoding="utf-8-sig", errors="replace").splitlines())
    # Git never looks into a folder that it ignores, so each folder on the way needs its own line.
    folders = {f"{parent}/" for name in names for parent in PurePosixPath(name).parents[:-1]}
    lines = [f"!/{name}" for name in sorted({*folders, *names}) if ignored.match_file(name)]
    if lines:
        with file.open("a", encoding="utf-8") as stream:
            stream.write("\n".join(["", "# Rulewright's workflows need these.", *lines, ""]))
    return lines
