"""The main journeys in WebKit and Firefox. Each test has a host, and so a store and a cache, of its own."""

import pytest
from other_browsers.finding import shown, wait_until
from selenium.webdriver.common.keys import Keys
from two_deploys import doubling_site

# The game doubles might, which starts at 5.
HERO = "duel/calculators/hero/"


@pytest.fixture
def server(driver, once, host):
    server = host(doubling_site(once))
    # Or the HTTP cache could stand in for the saved copy.
    server.caching = "no-store"
    return server


def retype(driver, selector, text):
    box = shown(driver, f"[data-live] {selector}")
    box.send_keys(Keys.END + Keys.BACKSPACE * len(box.get_property("value")) + text)


def search_for_throw(driver):
    shown(driver, "[role=search] [role=combobox]").send_keys("thrwo")
    shown(driver, "[role=option]", "Throw").click()
    wait_until(driver, lambda: driver.current_url.endswith("/calculators/throw/"), "the hit's page")


def test_search_leads_to_a_calculator_that_answers(driver, server):
    driver.get(server.url)
    search_for_throw(driver)

    retype(driver, "[name=might]", "21")

    shown(driver, "[data-value=power]", "42")


def test_a_character_is_saved_and_opens_again(driver, server):
    driver.get(server.url + HERO)
    retype(driver, "[name=might]", "17")
    shown(driver, "[data-value=power]", "34")

    driver.get(server.url)
    driver.get(server.url + HERO)

    shown(driver, "[data-value=power]", "34")
    assert shown(driver, "[name=might]").get_property("value") == "17"


def test_the_saved_site_works_with_the_server_stopped(driver, server):
    driver.get(server.url)
    shown(driver, "[data-offline] button", "Save for offline").click()
    shown(driver, "[data-offline=saved]")
    server.stop()

    driver.get(f"{server.url}duel/")
    search_for_throw(driver)
    retype(driver, "[name=might]", "33")

    shown(driver, "[data-value=power]", "66")


def test_forward_returns_to_where_the_page_was_left(driver, server):
    def is_at(position):
        return driver.execute_script("return Math.round(scrollY)") == position

    driver.get(server.url)
    driver.execute_script("document.body.style.paddingBottom = '3000px'")
    shown(driver, ".md-content a[href$='duel/']").click()
    shown(driver, "h1", "Duel")
    driver.execute_script("scrollTo(0, 700)")
    wait_until(driver, lambda: driver.execute_script("return history.state?.scrollY"), "the place noted")

    driver.back()
    wait_until(driver, lambda: is_at(0), "the home page's top")
    driver.forward()

    wait_until(driver, lambda: is_at(700), "the place again")
