"""Firefox, and WebKit: the engine of Safari and of every browser on an iPhone, in its Linux port."""

import contextlib
import os
import shutil
import subprocess
import sys

import pytest
from selenium import webdriver


def require(browser, advice, *programs):
    if not all(programs):
        reason = f"{browser} was not tested. {advice}"
        (pytest.fail if os.environ.get("RULEWRIGHT_REQUIRE_BROWSERS") else pytest.skip)(reason)
    return programs


@contextlib.contextmanager
def webkit(home):
    advice = "On Debian or Ubuntu: apt-get install webkit2gtk-driver xvfb"
    program, screen = require("WebKit", advice, shutil.which("WebKitWebDriver"), shutil.which("Xvfb"))
    command = [screen, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            settings = {"DISPLAY": f":{server.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
            settings |= {"XDG_CACHE_HOME": home, "XDG_DATA_HOME": home}
            # There is no graphics card, and imitating one is slow.
            settings["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            service = webdriver.WebKitGTKService(program, env=os.environ | settings)
            with webdriver.WebKitGTK(service=service) as driver:
                yield driver
        finally:
            server.terminate()


@contextlib.contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    program, options.binary_location = require(
        "Firefox",
        "It needs firefox and geckodriver on PATH.",
        shutil.which("geckodriver") or shutil.which("geckodriver", path=f"{sys.prefix}/geckodriver/bin"),
        shutil.which("firefox-esr") or shutil.which("firefox"),
    )
    options.add_argument("-headless")
    # A test's Python is gone before optimised WebAssembly would repay the time that it takes to make.
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    service = webdriver.FirefoxService(program, env=os.environ | {"HOME": home})
    with webdriver.Firefox(options, service) as driver:
        yield driver


@pytest.fixture(scope="module", params=[webkit, firefox])
def driver(request, tmp_path_factory):
    with request.param(str(tmp_path_factory.mktemp("browser"))) as driver:
        driver.set_window_size(1280, 900)
        yield driver
