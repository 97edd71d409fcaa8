"""A table's journey in WebKit and Firefox. Two names for loopback give the GM and a player a store each."""

import json

from kits.kit_game import fighter
from live_table.evening import HomeServer, build, hero
from other_browsers.finding import shown, wait_until
from selenium.webdriver.common.by import By

FIGHT = {"format": 1, "game": "harbor", "calculator": "fight"}
FIGHT["answers"] = {"fighters": [fighter("Ogre", speed=-20, health=9)]}


def open_with(driver, site, document):
    driver.get(f"{site}harbor/")
    record = json.dumps({"format": 1, "updated": 1, "document": document})
    driver.execute_script("localStorage.setItem('rulewright:/:saved:mine', arguments[0])", record)


def press(driver, words):
    def button():
        found = driver.find_elements(
            By.XPATH, f"//button[normalize-space()='{words}' or @aria-label='{words}']"
        )
        return next((each for each in found if each.is_displayed()), None)

    # By script, and after a pause, so that two presses in one place are not a double tap.
    script = "const [button, done] = arguments; setTimeout(() => done(button.click()), 350)"
    driver.execute_async_script(script, wait_until(driver, button, f"the button {words}"))


def test_a_player_joins_and_attacks(driver, once):
    with HomeServer(once("table-site", build) / "site") as server:
        gms_site, players_site = (f"http://{name}:{server.port}/" for name in ("localhost", "127.0.0.1"))
        open_with(driver, gms_site, FIGHT)
        driver.get(f"{gms_site}harbor/calculators/fight/#fight.saved=mine")
        shown(driver, "[data-live] .rw-place", "Ogre")
        press(driver, "Start a table")
        invitation = shown(driver, ".rw-live input[readonly]").get_property("value")
        gm = driver.current_window_handle

        driver.switch_to.new_window("window")
        player = driver.current_window_handle
        open_with(driver, players_site, hero("Adalind", 4))
        driver.get(f"{players_site}#{invitation.partition('#')[2]}")
        shown(driver, ".rw-live input[type=text]").send_keys("Annelise")
        press(driver, "Join")

        driver.switch_to.window(gm)
        press(driver, "Admit")
        shown(driver, ".rw-live a", "Adalind")
        press(driver, "Bring the table in")
        shown(driver, ".rw-place", "Adalind")
        press(driver, "Roll initiative")

        driver.switch_to.window(player)
        shown(driver, ".rw-live", "Your turn")
        press(driver, "Attack: Ogre")
        press(driver, "Roll")
        shown(driver, ".rw-live", "hurt")
        driver.close()

        driver.switch_to.window(gm)
        # A weapon of 3 against 1 armor.
        shown(driver, "[data-value='fighters.1.health']", "7")
