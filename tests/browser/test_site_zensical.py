"""The site outlives its theme: an export builds and works under Zensical."""

import sys

from playwright.sync_api import expect
from projects import RULEWRIGHT, run, write_project
from sample_game import SAMPLE


def test_an_export_works_under_zensical(page, host, tmp_path):
    run(RULEWRIGHT, "export", tmp_path / "export", folder=write_project(tmp_path / "project", SAMPLE))
    run(sys.executable, "-m", "zensical", "build", "--strict", folder=tmp_path / "export")
    url = host(tmp_path / "export/site").url
    page.goto(url)
    page.evaluate("window.firstLoad = true")

    page.get_by_role("link", name="Guard calculator").click()
    page.locator("[data-live] [name=nerve]").fill("5")
    expect(page.locator("[data-value=guard]").first).to_contain_text("13")

    page.get_by_role("navigation", name="Site").get_by_role("link", name="Fights").click()
    expect(page.locator(".rw-contents a")).to_have_text(["Guard", "Falling"])
    page.get_by_role("combobox", name="Search", exact=True).fill("herbalist")
    page.get_by_role("option").first.click()
    expect(page.locator("h1")).to_have_text("Herbalist")
    assert page.evaluate("window.firstLoad")

    page.goto(f"{url}moss/jobs/?knacks=brew")
    expect(page.locator("output")).to_have_text("Showing 1 of 4")
