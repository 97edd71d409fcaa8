"""`rulewright serve`."""

import errno
import json
import logging
import mimetypes
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from mkdocs.commands import build
from mkdocs.commands.serve import serve

from rulewright.importing.following import following_sources
from rulewright.relay import RELAY_FILE, HomeNetwork, running_broker
from rulewright.site.file_server import FileServer
from rulewright.site.mkdocs_project import SETTINGS, build_into, project_config, reporting

DEFAULT_PORT = 8000
THIS_MACHINE = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
# Python takes these from the Windows registry, where other programs may have set them to plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


@click.command("serve", short_help="Show the site on this computer, and keep it up to date.")
@click.option("--port", type=click.IntRange(1, 65535), help="The port to listen on.  [default: 8000]")
@click.option(
    "--site-dir",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Show a site that is already built, as it is. This needs no project.",
)
@click.option("--table", is_flag=True, help="Also run a relay for a live table. The site is built once.")
@click.option("--network", is_flag=True, help="With --table, let in other devices on your home network.")
@click.option(
    "--relay-port", type=click.IntRange(1, 65535), help="With --table, the relay's port.  [default: the next]"
)
def command(
    port: int | None, site_dir: Path | None, table: bool, network: bool, relay_port: int | None
) -> None:
    """Show the site on this computer, and rebuild it whenever a rule file or an import's source is saved.

    Errors in the rules appear here and in the browser, until they are mended. Ctrl+C stops it.
    """
    if not table and (network or relay_port):
        raise click.UsageError(f"{'--network' if network else '--relay-port'} goes with --table.")
    if site_dir and not (site_dir / "index.html").is_file():
        raise click.UsageError(f"{site_dir} has no index.html. Name the folder that `rulewright build` made.")
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    with reporting("The site could not be served."):
        if table:
            _serve_table(site_dir, port, relay_port, network)
        elif site_dir:
            _serve_built(site_dir, port or DEFAULT_PORT)
        else:
            _serve_project(port)


def _serve_project(port: int | None) -> None:
    address = project_config().dev_addr
    port = port or address.port
    # MkDocs warns that a dirty build goes stale, but the plugin removes whatever would.
    logging.getLogger(build.__name__).addFilter(lambda record: "'dirty' build" not in record.getMessage())
    with _listening_on(port), following_sources(Path.cwd()):
        serve(SETTINGS, dev_addr=f"{address.host}:{port}", build_type="dirty")


def _serve_built(folder: Path, port: int) -> None:
    with _listening_on(port), FileServer(THIS_MACHINE, port, folder) as server:
        click.echo(f"Serving on http://{THIS_MACHINE}:{port}/")
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _serve_table(folder: Path | None, port: int | None, relay_port: int | None, network: bool) -> None:
    """Nothing is rebuilt, since that would reload every phone in the middle of a fight."""
    config = None if folder else project_config()
    host = EVERY_NETWORK if network else THIS_MACHINE
    port = port or (config.dev_addr.port if config else DEFAULT_PORT)
    relay_port = relay_port or port % 65535 + 1
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the built site is removed.
    with suppress(KeyboardInterrupt), ExitStack() as running:
        folder = folder or Path(running.enter_context(TemporaryDirectory()))
        with _listening_on(port):
            server = running.enter_context(FileServer(host, port, folder))
        with _listening_on(relay_port, "--relay-port"):
            home = running.enter_context(running_broker(host, relay_port, port))
        if network and not home.sites:
            raise click.ClickException("This computer is on no network. Connect it, or leave out --network.")
        if config:
            build_into(folder, config)
        offered = {"port": relay_port, "site": home.sites[0] if network else None}
        server.overrides[RELAY_FILE] = json.dumps(offered).encode()
        click.echo(f"The relay is on port {relay_port}.")
        click.echo(_way_in(home) if network else "For players' own devices, add --network.", color=True)
        click.echo(f"Serving on http://{THIS_MACHINE}:{port}/")
        server.serve_forever()


def _way_in(home: HomeNetwork) -> str:
    first, *others = home.sites
    lines = [home.code, f"Other devices on your network can open {first}"]
    return "\n".join(lines + [f"If that fails, try {other}" for other in others])


@contextmanager
def _listening_on(port: int, option: str = "--port") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise click.ClickException(f"Port {port} is in use. Choose another with {option}.") from error
