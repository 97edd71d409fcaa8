"""What a site needs besides its pages: scripts, styles, their libraries, and Python for the browser."""

from collections.abc import Mapping
from pathlib import Path

from rulewright.data_root import DATA_ROOT
from rulewright.runtime.bundle import ASSETS, python_bundle
from rulewright.runtime.notices import notices
from rulewright.runtime.packages import libraries
from rulewright.runtime.scripts import with_scripts_trimmed
from rulewright.runtime.styles import with_styles_joined

WEB = DATA_ROOT / "calculators" / "web"
SERVICE_WORKER = WEB / "offline" / "service-worker.js"
SHIPPED = {".css", ".js", ".png", ".svg"}


def site_files() -> Mapping[str, Path]:
    """From paths in the site to the files that belong there. The first call needs Node and the network."""
    vendored = {f"{ASSETS}/vendor/{name}": path for name, path in libraries().items()}
    own = {
        f"{ASSETS}/{path.relative_to(WEB).as_posix()}": path
        for path in sorted(WEB.rglob("*"))
        if path.suffix in SHIPPED and path != SERVICE_WORKER
    }
    return {
        **with_scripts_trimmed(with_styles_joined(own)),
        # A service worker controls only the folder that it is served from.
        "service-worker.js": SERVICE_WORKER,
        **vendored,
        f"{ASSETS}/notices.txt": notices(),
        **python_bundle().files,
    }
