# While this is left as it is, a site with one game goes by that game's name.
site_name: Rulewright
site_description: Tabletop game rules that you can search, with calculators that show their working.
# Optional. The site works at any address; this one goes into canonical links, the sitemap and the 404 page.
site_url: !ENV RULEWRIGHT_SITE_URL

plugins:
  - rulewright:
      # Your own look. The pictures are paths from this folder.
      # logo: docs/logo.png
      # cover: docs/cover.jpg
      # colours: {primary: "#7a1f2b"}
      # Such as https://github.com/owner/repo. Each rule then links to the line that defines it.
      repository: !ENV RULEWRIGHT_REPO_URL
      branch: !ENV [RULEWRIGHT_BRANCH, main]
      # The MQTT broker for live tables, such as wss://relay.example.org/. Without one, a GM types their own.
      relay: !ENV RULEWRIGHT_RELAY
      # The order of the pages in docs/. Those not listed follow by name.
      manual:
        - start.md
        - playing.md
        - running.md
        - live-table.md
        - house-rules.md
        - offline.md
      # A project made by `rulewright init` links to the rest, and does not publish them.
        - bring-your-game.md
        - playable.md
        - fix-a-number.md
        - tutorial.md
        - hosting.md
        - format.md
        - formulas.md
        - calculator-format.md
        - play-format.md
        - dice.md
        - dice-recipes.md
        - importing.md
        - command-line.md
        - limits.md
        - api.md
        - architecture.md
        - benchmarks.md
        - moving.md

# Setting `font` or `repo_url` would make every reader's browser call another host.
theme:
  name: material
  font: false
  icon:
    logo: material/dice-d20-outline
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle:
        icon: material/brightness-auto
        name: Switch to light
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle:
        icon: material/white-balance-sunny
        name: Switch to dark
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle:
        icon: material/weather-night
        name: Follow this device

markdown_extensions:
  - pymdownx.superfences
  - toc:
      toc_depth: 4
