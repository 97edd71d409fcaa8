"""`rulewright build`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from rulewright.output.record import written_by_build
from rulewright.output.replacement import recover, replace_output
from rulewright.runtime.release import RELEASE
from rulewright.site.mkdocs_project import build_into, is_unused, project_config, reporting


@click.command("build")
@click.option(
    "--site-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the site goes: a new or empty folder, or an earlier build.  [default: site]",
)
def command(site_dir: Path | None) -> None:
    """Check the rules, then build the site.

    The site is static, and works at any address. If there are errors, the earlier site is left as it was.
    Files of your own in its folder, such as CNAME, are kept.
    """
    with reporting("The site was not built."), TemporaryDirectory() as scratch:
        config = project_config(site_dir)
        target = Path(config.site_dir)
        recover(target)
        if not is_unused(target) and not (target / RELEASE).is_file():
            raise click.UsageError(
                f"{target} holds files that are not from a build. Choose another --site-dir."
            )
        made = Path(scratch, "site")
        build_into(made, config)
        replace_output(target, made, written_by_build)
    click.echo(f"The site is in {target}")
