"""`rulewright build`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from mkdocs.commands.build import build
from mkdocs.utils import clean_directory

from rulewright.runtime.release import RELEASE
from rulewright.site.mkdocs_project import is_unused, project_config, reporting


@click.command("build")
@click.option(
    "--site-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the site goes: a new or empty folder, or an earlier build.  [default: site]",
)
def command(site_dir: Path | None) -> None:
    """Check the rules, then build the site.

    The site is static, and works at any address. If there are errors, the earlier site is left as it was.
    """
    with reporting("The site was not built."), TemporaryDirectory() as staging:
        config = project_config(site_dir)
        target = Path(config.site_dir)
        if not is_unused(target) and not (target / RELEASE).is_file():
            raise click.UsageError(
                f"{target} holds files that are not from a build. Choose another --site-dir."
            )
        config.site_dir = staging
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
        clean_directory(str(target))
        target.mkdir(parents=True, exist_ok=True)
        for built in Path(staging).iterdir():
            shutil.move(built, target / built.name)
    click.echo(f"The site is in {target}")
