"""Starts a browser under Selenium, on a screen of its own, with its driver's log in a file."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver


def _program(source: str, *names: str) -> str:
    """Selenium would download a driver that it is not given."""
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(
        f"{names[0]} is not on the PATH. It comes with {source}."
    )


def firefox(log: Path, env: dict[str, str]) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("`apt install firefox-esr`", "firefox-esr", "firefox")
    options.enable_bidi = True
    options.set_preference("intl.accept_languages", "en")
    driver = _program("conda-forge's geckodriver, or `cargo install geckodriver`", "geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver, log_output=str(log), env=env))


def webkit(log: Path, env: dict[str, str]) -> WebDriver:
    options = webdriver.WebKitGTKOptions()
    driver = _program("`apt install webkit2gtk-driver`", "WebKitWebDriver")
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    # Its toolbar would keep the window wider than a phone.
    (style := log.with_name("gtk-3.0")).mkdir(exist_ok=True)
    (style / "gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0; border-width: 0; }")
    env = env | {"XDG_CONFIG_HOME": str(log.parent.resolve())}
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, log_output=str(log), env=env))


BROWSERS = {"firefox": firefox, "webkit": webkit}


@contextlib.contextmanager
def started(name: str, log: Path) -> Iterator[WebDriver]:
    command = [_program("`apt install xvfb`", "Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "LC_ALL": "C.UTF-8"}
            with BROWSERS[name](log, env) as driver:
                yield driver
        finally:
            screen.terminate()


def resize(driver: WebDriver, width: int, height: int) -> None:
    """Sets the size of the page, and not of its window."""
    if isinstance(driver, webdriver.Firefox):
        # Its window cannot be as narrow as a phone.
        viewport = {"width": width, "height": height}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)
    else:
        wider, higher = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(width + wider, height + higher)
