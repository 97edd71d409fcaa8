"""One evening at a table, from the invitation to next week, through each broker in turn."""

import contextlib
import re

import pytest
from brokers import Mosquitto, is_mosquitto_wanting
from browsing import accessibility_faults, wait_until
from forms import fill, press, settle, value
from kits.kit_game import fighter
from live_table.evening import Device, HomeServer, build, hero, launch
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"
SECRETS = ["Lurker", "Fears bells", "7,?91[13]", "7,?90[79]"]
OPPONENTS = [
    fighter("Ogre", speed=-20, health=7913, weapon="5", notes="Fears bells") | {"#": "ogre"},
    fighter("Lurker", speed=-40, hidden=True) | {"#": "lurker"},
]
HOUSE_RULES = {"game": "harbor", "name": "Lean times", "changes": {"numbers/base_wage": 20}, "edited": 1}


class Evening:
    def __init__(self, browser, server, closing):
        self.browser, self.server, self.closing = browser, server, closing
        self.gm = Device(browser, server.url, closing, is_tapped=False)
        self.players = [Device(browser, server.url, closing) for _ in range(3)]
        self.ann, self.bo, self.cy = self.players

    @property
    def fighters(self):
        return {row["name"]: row for row in self.gm.stored("saved:brawl")["document"]["answers"]["fighters"]}

    def lost(self, name):
        return self.fighters[name].get("health_lost", 0)

    def on_fight(self, action, name, page=None, **asked):
        """The GM takes an action on a fighter."""
        page = page or self.gm.page
        page.locator(".rw-place", has_text=name).click()
        settle(page)
        page.locator(".rw-dock").get_by_role("button", name=action, exact=True).first.click()
        settle(page)
        for ask, answer in asked.items():
            fill(page, f"~.{ask}", answer)
        if asked:
            press(page, "Apply")

    def the_gm_starts_a_table(self):
        gm, requested = self.gm, []
        fight = {"format": 1, "game": "harbor", "calculator": "fight", "answers": {"fighters": OPPONENTS}}
        gm.store("saved:brawl", document=fight)
        gm.context.on("request", lambda request: requested.append(request.url))
        gm.page.goto(self.server.url)
        gm.page.locator(".rw-thing").click()
        settle(gm.page)
        assert not gm.page.evaluate("isSecureContext")
        assert not [url for url in requested if re.search("live-table|mqtt|nacl|uqr", url)]
        gm.press("Start a table")
        expect(gm.page.get_by_label("Invitation")).to_have_value(re.compile("#table="))
        self.invitation = gm.page.get_by_label("Invitation").input_value()
        gm.tap()

    def players_join(self):
        gm = self.gm
        for player, name, character in zip(
            self.players, ("Annelise", MARKUP, "Cyprian"), ("Adalind", "Beatrix", "Corvin"), strict=True
        ):
            player.store("saved:mine", document=hero(character, 4))
            player.page.goto(self.invitation)
            expect(player.page.get_by_text(f"ws://table.test:{self.server.relay_port}")).to_be_visible()
            assert not player.carried
            player.join(name)
            player.sees("Waiting for the GM to admit you")
            gm.sees(name)
            assert "Ogre" not in "".join(player.received)
            gm.press("Admit")
            player.sees("Ogre")
            expect(gm.page.locator(".rw-live :focus")).to_have_count(1)
        gm.sees("3 of 3 here")
        for name in ("Adalind", "Beatrix", "Corvin"):
            expect(gm.panel.get_by_role("link", name=name)).to_be_visible()
        assert not accessibility_faults(gm.page, ".rw-live")
        gm.panel.locator("summary").first.click()
        gm.press("Bring the table in")
        expect(gm.page.locator(".rw-place")).to_have_count(5)
        press(gm.page, "Roll initiative")
        self.view = self._open_players_view()
        first = gm.page.locator(".rw-place.rw-up b").first.inner_text()
        expect(self.view.locator("h1")).to_have_text(f"Round 1 · {first}’s turn")
        by_name = dict(zip(("Adalind", "Beatrix", "Corvin"), self.players, strict=True))
        names = gm.page.locator(".rw-place .rw-who b").all_inner_texts()[:3]
        self.order = [(name, by_name[name]) for name in names]

    def _open_players_view(self):
        with self.gm.page.expect_popup() as opened:
            self.gm.press("Players' view")
        opened.value.set_viewport_size({"width": 1280, "height": 720})
        return opened.value

    def a_player_attacks_and_rolls(self):
        (name, first), (_, second), _ = self.order
        first.sees("Your turn")
        second.sees(f"{name}’s turn")
        expect(second.panel.get_by_role("button", name="Attack: Ogre")).to_have_count(0)
        assert not accessibility_faults(first.page, ".rw-live")
        first.attack("Ogre")
        second.sees(f"{name}: Attack on Ogre")
        second.sees("hurt")
        assert self.lost("Ogre") == 2
        press(self.bo.page, "Test grit")
        self.cy.sees(f"{MARKUP}: Test grit")
        self.cy.panel.get_by_text(f"{MARKUP}: Test grit").click()
        self.cy.sees("Grit 4")
        expect(self.gm.page.locator(".rw-latest")).to_contain_text(f"{MARKUP}: Test grit")
        first.press("Next turn")
        second.sees("Your turn")
        expect(first.page.locator(".rw-live :focus")).to_have_count(1)

    def players_follow_the_gms_rules(self):
        gm, bo, cy = self.gm, self.bo, self.cy
        gm.store("house:lean", **HOUSE_RULES)
        gm.store("in-force:harbor", id="lean")
        expect(bo.page.locator(".rw-live-rules")).to_contain_text("Base wage")
        assert not bo.stored("in-force:harbor")
        bo.press("Use these rules")
        cy.press("No thanks")
        self.ann.press("No thanks")
        wait_until(bo.page, lambda: bo.stored("house:lean"))
        gm.store("house:lean", **HOUSE_RULES | {"changes": {"numbers/base_wage": 35}, "edited": 2})
        expect(bo.page.locator(".rw-live-rules")).to_contain_text("35")
        assert bo.stored("house:lean")["changes"] == {"numbers/base_wage": 35}
        cy.sees("The GM’s rules differ from yours")
        assert not cy.stored("in-force:harbor")

    def the_network_fails_and_everyone_reloads(self, broker):
        gm, (_, (_, second), (_, third)) = self.gm, self.order
        second.sees("Your turn")
        for device in (gm, *self.players):
            device.page.evaluate("localStorage.isRough = true")
        gm.page.goto("about:blank")
        second.sees("The GM is away")
        second.attack("Ogre")
        second.reload()
        second.sees("On the way to the GM: 1")
        broker.restart()
        # The hit comes while the GM is reading a rule.
        gm.page.goto(f"{self.server.url}harbor/")
        wait_until(gm.page, lambda: self.lost("Ogre") == 4)
        second.press("Next turn")
        third.sees("Your turn")

    def wounds_cross_on_the_way(self):
        gm, ann = self.gm, self.ann
        gm.unfold()
        gm.panel.locator("a[href*='saved=brawl']").click()
        settle(gm.page)
        other_tab = gm.context.new_page()
        other_tab.goto(gm.page.url)
        settle(other_tab)
        self.on_fight("Lose Health", "Adalind", other_tab, amount=5)
        expect(value(ann.page, "health")).to_contain_text("5")
        # Out of reach, she heals 2 while the GM deals 3 more.
        ann.unfold("People and settings")
        ann.press("Leave the table")
        gm.sees("Away: Annelise")
        self.on_fight("Lose Health", "Adalind", amount=3)
        press(ann.page, "Regain", exact=False)
        fill(ann.page, "~.amount", 2)
        press(ann.page, "Apply")
        ann.follow(self.invitation)
        ann.join("Annelise")
        expect(value(ann.page, "health")).to_contain_text("4")
        wait_until(gm.page, lambda: self.lost("Adalind") == 6)
        other_tab.close()

    def everyone_has_the_same_fight(self, ogre):
        for device in (self.gm, *self.players):
            device.page.evaluate("delete localStorage.isRough")
        for page in (self.view, *(player.page for player in self.players)):
            expect(page.locator(".rw-live-order li", has_text="Adalind")).to_contain_text("4 of 10")
            expect(page.locator(".rw-live-order .rw-live-who b")).to_have_text(
                [*(name for name, _ in self.order), "Ogre"]
            )
        assert (self.lost("Ogre"), self.lost("Adalind")) == (ogre, 6)
        assert self.ann.stored("saved:mine")["document"]["answers"]["health_lost"] == 6

    def the_table_moves_to(self, broker):
        gm, (_, third) = self.gm, self.order[2]
        gm.unfold("Change the table")
        gm.page.get_by_label("Relay", exact=True).fill(broker.url)
        gm.press("Use this relay")
        expect(gm.page.get_by_label("Invitation")).to_have_value(re.compile("relay="))
        self.invitation = gm.page.get_by_label("Invitation").input_value()
        for player in self.players:
            (player.page.goto if player is self.order[0][1] else player.follow)(self.invitation)
            player.press("Join")
        gm.sees("3 of 3 here")
        broker.__exit__()
        third.sees("Trying to reach the relay")
        third.attack("Ogre")
        third.reload()
        broker.__enter__()
        wait_until(gm.page, lambda: self.lost("Ogre") == 6)

    def nothing_has_leaked(self):
        seen = [self.view.content(), *(text for player in self.players for text in player.received)]
        seen += [player.page.evaluate("JSON.stringify(localStorage)") for player in self.players]
        assert "Ogre" in seen[0] and any("Ogre" in text for text in self.ann.received)
        # Numbers of runs and commands are long, and may hold any four digits.
        assert not re.findall(rf"\b({'|'.join(SECRETS)})\b", "".join(seen))
        carried = b"".join(frame for device in (self.gm, *self.players) for frame in device.carried)
        assert len(carried) > 10_000
        assert not re.findall(rb"Annelise|Adalind|Cyprian|Lurker|health|harbor", carried)
        for device in (self.gm, *self.players):
            expect(device.page.locator("img[src=x]")).to_have_count(0)

    def the_gm_reveals_and_takes_over(self):
        gm, (_, third) = self.gm, self.order[2]
        gm.unfold("What players know")
        gm.page.get_by_label("Figures of Ogre").check()
        self.cy.sees("of 7913")
        expect(third.panel.get_by_role("button", name="Attack: Ogre")).to_be_visible()
        gm.page.get_by_label("Players take their own").uncheck()
        expect(third.panel.get_by_role("button", name="Attack: Ogre")).to_have_count(0)
        gm.press("Remove Cyprian")
        self.cy.sees("has removed it")
        expect(self.cy.panel).not_to_contain_text("Ogre")

    def the_keys_go_in_a_backup_only_if_asked(self):
        gm = self.gm
        self.view.close()
        gm.follow(self.server.url)
        secret = gm.stored(f"table:{gm.stored('at-table')['id']}")["secret"]
        backups = []
        for with_keys in (False, True):
            gm.page.get_by_label("Include the keys").set_checked(with_keys)
            with gm.page.expect_download() as download:
                gm.press("Back up")
            backups.append(download.value.path())
        assert [secret in path.read_text() for path in backups] == [False, True]
        gm.unfold("Change the table")
        gm.press("Close the table")
        self.ann.sees("The GM is away")

        next_week = Device(self.browser, self.server.url, self.closing, is_tapped=False)
        home = self.server.site / "index.html"
        home.write_bytes(home.read_bytes().replace(b'data-release="', b'data-release="newer'))
        next_week.page.goto(self.server.url)
        next_week.page.locator("[data-backup] [type=file]").set_input_files(backups[1])
        next_week.press("Start a table")
        expect(next_week.page.get_by_label("Invitation")).to_have_value(self.invitation)
        next_week.sees("2 of 2 here")
        next_week.sees("On another version of this site: Annelise")
        self.ann.sees("You and the GM have different versions")

    def the_limits_hold(self):
        gm, ann, cy = self.gm, self.ann, self.cy
        large = hero("Adalind", 4)
        large["answers"] |= {f"#pad{at}": "x" * 1000 for at in range(101)}
        ann.store("saved:mine", document=large)
        ann.sees("Your character is too large to be shown to the GM")

        key = f"table:{gm.stored('at-table')['id']}"
        table = gm.stored(key)
        strangers = [{"key": f"{at:042}A", "name": f"Seat {at}"} for at in range(12 - len(table["seats"]))]
        gm.store(key, **table | {"seats": table["seats"] + strangers})
        cy.press("Ask again")
        gm.sees("must wait: a table has 12 seats")
        expect(gm.panel.get_by_role("button", name="Admit")).to_have_count(0)
        gm.store(key, **table)


@pytest.mark.skipif(is_mosquitto_wanting(), reason="Mosquitto is not installed")
def test_an_evening(playwright, once, tmp_path):
    with contextlib.ExitStack() as closing:
        server = closing.enter_context(HomeServer(once("table-site", build) / "site"))
        mosquitto = closing.enter_context(Mosquitto(tmp_path))
        evening = Evening(closing.enter_context(launch(playwright)), server, closing)
        evening.the_gm_starts_a_table()
        evening.players_join()
        evening.a_player_attacks_and_rolls()
        evening.the_network_fails_and_everyone_reloads(server)
        evening.wounds_cross_on_the_way()
        evening.everyone_has_the_same_fight(ogre=4)
        evening.the_table_moves_to(mosquitto)
        evening.everyone_has_the_same_fight(ogre=6)
        evening.players_follow_the_gms_rules()
        evening.nothing_has_leaked()
        evening.the_gm_reveals_and_takes_over()
        evening.the_limits_hold()
        evening.the_keys_go_in_a_backup_only_if_asked()
