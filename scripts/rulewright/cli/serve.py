"""`rulewright serve`."""

import errno

import click
from mkdocs.commands.serve import serve

from rulewright.site.mkdocs_project import SETTINGS, project_config, reporting


@click.command("serve", short_help="Show the site on this computer, and keep it up to date.")
@click.option("--port", type=click.IntRange(1, 65535), help="The port to listen on.  [default: 8000]")
def command(port: int | None) -> None:
    """Show the site on this computer, and rebuild it whenever a file is saved.

    Errors in the rules appear here and in the browser, until they are mended. Ctrl+C stops it.
    """
    with reporting("The site could not be served."):
        address = project_config().dev_addr
        port = port or address.port
        try:
            serve(SETTINGS, dev_addr=f"{address.host}:{port}")
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise click.ClickException(f"Port {port} is in use. Choose another with --port.") from error
