"""Waiting for things to show, under Selenium."""

from browsing import PATIENCE_MS
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


def wait_until(driver, condition, what):
    patient = WebDriverWait(driver, 4 * PATIENCE_MS / 1000, 0.25, [StaleElementReferenceException])
    try:
        return patient.until(lambda _: condition())
    except TimeoutException:
        page = driver.execute_script("return document.body.innerText")
        raise AssertionError(
            f"Never saw {what} at {driver.current_url}, which says:\n{page[:2000]}"
        ) from None


def shown(driver, selector, words=""):
    def found():
        matches = driver.find_elements(By.CSS_SELECTOR, selector)
        return next(
            (each for each in matches if each.is_displayed() and words in each.get_property("innerText")),
            None,
        )

    return wait_until(driver, found, f"{selector} with '{words}'")
