"""CSV, TSV, xlsx and JSON, as people really save them."""

import datetime
import io
import json
import os
import zipfile

import openpyxl
import pytest
from stated_limits import at_limit

CLEAN = "Name,Cost,Weight,Damage,Thrown\nSpear,12,1.5,1d6+1,yes\nÉpée,30,1/8,d8,no\n10-foot pole,0,4,,\n"
ENTRIES = [
    ("spear", {"name": "Spear", "cost": 12, "weight": "1.5", "damage": "1d6+1", "thrown": True}),
    ("epee", {"name": "Épée", "cost": 30, "weight": "1/8", "damage": "d8", "thrown": False}),
    ("weapon_10_foot_pole", {"name": "10-foot pole", "cost": 0, "weight": 4}),
]
SAVED = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";").replace("1.5", "1,5"),
    "tabs": CLEAN.replace(",", "\t"),
    "stated separator": "sep=;\n" + CLEAN.replace(",", ";"),
    "mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows": CLEAN.encode("cp1252"),
    "title": "Arms, by cost\n\n" + CLEAN,
    "padded title": "Arms;;;;\nVersion;2;;;\n;;;;\n" + CLEAN.replace(",", ";"),
    "empty rows and columns": "\n" + CLEAN.replace("\n", ",\n,,,,,\n"),
    "spaces": CLEAN.replace(",", " , "),
    "repeated header": CLEAN.replace("Épée", "Name,Cost,Weight,Damage,Thrown\nÉpée"),
}


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    return book


def saved(book):
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("form", SAVED)
def test_a_sheet_gives_the_same_entries_however_it_is_saved(author, form):
    weapons = author.imports({"weapons.csv": SAVED[form]})["collections"]["weapons"]
    assert list(weapons["entries"].items()) == ENTRIES
    assert "  weight: number, fractions\n  damage: dice\n  thrown: toggle\n" in author.said


@pytest.mark.parametrize(
    ("cells", "field", "values"),
    [
        (["Cr1,200.50", "Cr3.00"], {"type": "number", "prefix": "Cr", "decimals": 2}, ["1200.5", 3]),
        (["1.200,5 kg", "2 kg"], {"type": "number", "unit": "kg"}, ["1200.5", 2]),
        (["+2", "−1"], {"type": "integer", "signed": True}, [2, -1]),
        (["½", "—"], {"type": "number", "fractions": True}, ["1/2", None]),
        (["20/60", "30/120"], {"type": "text"}, ["20/60", "30/120"]),
        (["5 gp", "2 sp"], {"type": "text"}, ["5 gp", "2 sp"]),
        (["1.5E+03", "2.5E-01"], {"type": "number"}, [1500, "0.25"]),
        (["007", "12"], {"type": "text"}, ["007", "12"]),
        (["1,200", "30"], {"type": "text"}, ["1,200", "30"]),
    ],
)
def test_a_column_is_numbers_only_where_that_is_sure(author, cells, field, values):
    gear = author.imports({"gear.tsv": "Name\tX\nA\t{}\nB\t{}\n".format(*cells)})["collections"]["gear"]
    assert gear["fields"]["x"] == field
    assert [entry.get("x") for entry in gear["entries"].values()] == values


def test_an_ambiguous_number_is_named_and_can_be_settled(author):
    files = {"gear.csv": 'Name,Cost\nRope,3\nCart,"1,200"\n'}
    author.imports(files)
    assert "gear.csv:3: cell B3: '1,200' is ambiguous" in author.said
    assert "--force" in author.is_refused(files, "--decimal", "point")
    for mark, cost in (("point", 1200), ("comma", "1.2")):
        game = author.imports(files, "--decimal", mark, "--force")
        assert game["collections"]["gear"]["entries"]["cart"]["cost"] == cost


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.csv", "Name,Cost\nCart,1,200\n", "a.csv:2: row 2: this row has more cells"),
        ("a.csv", 'Name,Cost\n"Cart,1\nRope,2\n', "a.csv:2: a quote"),
        ("a.csv", "", "no header"),
        ("a.json", '[{"name": "x"},\n]', "this is not JSON"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.xlsx", "Name,Cost", "not an xlsx workbook"),
        ("a.pdf", "%PDF", "cannot be imported"),
    ],
    ids=range(7),
)
def test_one_bad_file_stops_the_whole_import(author, name, content, words):
    assert words in author.is_refused({"good.csv": CLEAN, name: content})


def test_reserved_and_colliding_ids_give_way(author):
    sheet = "Name,ID,Numbers,Cost,Cost\nGuard,1,a,1,2\nGuard,2,b,3,4\nМеч,3,c,5,6\n"
    game = author.imports({"rules.csv": sheet, "class.csv": CLEAN, "con.csv": CLEAN}, warnings=1)
    assert game["collections"].keys() == {"rules_list", "class_list", "con_list"}
    assert list(game["collections"]["rules_list"]["fields"]) == ["own_id", "own_numbers", "cost", "cost_2"]
    assert list(game["collections"]["rules_list"]["entries"]) == ["guard", "guard_2", "mech"]


def test_a_first_column_of_rolls_makes_a_table(author):
    game = author.imports(
        {
            "loot.csv": "d%,Find\n01–50,Rags\n51–00,Gold\n",
            "wounds.csv": "D66,Wound,Days\n11-36,Cut,1\n41-66,Break,1d6\n",
            "holed.csv": "2d6,Mood\n2-5,Sour\n7+,Sweet\n",
        }
    )
    assert game["tables"]["loot"]["rows"] == {"01-50": {"find": "Rags"}, "51-00": {"find": "Gold"}}
    assert game["tables"]["wounds"]["roll"] == "d66"
    assert "holed.csv:1: row 1: this table cannot be rolled: no row covers 6" in author.said
    assert game["collections"]["holed"]["entries"]["sour"]["field_2d6"] == "2-5"


def test_a_workbook_is_read_as_it_is_shown(author):
    book = workbook(
        Arms=[
            ["Price list"],
            [],
            ["Name", "Kind", "Cost", "Odds", "Rank"],
            ["Axe", "Melee", 0.1 + 0.2, 0.15, 0.125],
        ],
        Slips=[["Name", "Twice", "Rank"], ["Imp", "=2*3", datetime.date(2024, 1, 8)]],
    )
    arms = book["Arms"]
    arms.append(["Club", None, 1200, 0.5, 2])
    arms.merge_cells("A1:E1")
    arms.merge_cells("B4:B5")
    for row in (4, 5):
        for column, style in zip("CDE", ('"Cr"#,##0.00', "0%", "# ?/?"), strict=True):
            arms[f"{column}{row}"].number_format = style
    lists = author.imports({"book.xlsx": saved(book)})["collections"]
    assert lists["arms"]["text"] == "Price list"
    assert lists["arms"]["entries"] == {
        "axe": {"name": "Axe", "kind": "Melee", "cost": "0.3", "odds": 15, "rank": "1/8"},
        "club": {"name": "Club", "kind": "Melee", "cost": 1200, "odds": 50, "rank": 2},
    }
    assert (lists["arms"]["fields"]["cost"]["prefix"], lists["arms"]["fields"]["odds"]["unit"]) == ("Cr", "%")
    assert lists["slips"]["entries"]["imp"] == {"name": "Imp", "twice": "=2*3", "rank": "2024-01-08"}
    assert "sheet 'Slips', cell B2: this formula has no saved result" in author.said
    assert "sheet 'Slips', cell C2: this is the date" in author.said


@pytest.mark.parametrize(
    ("value", "style", "field", "read"),
    [
        (7000, '#,##0," kCr"', {"type": "integer", "unit": "kCr"}, 7),
        (3_000_000, '0.0,,"M"', {"type": "integer", "unit": "M", "decimals": 1}, 3),
        (8 / 3, "0", {"type": "integer"}, 3),
        (-1200, "$#,##0_);($#,##0)", {"type": "integer", "prefix": "$"}, -1200),
        (2, "+0;-0;0", {"type": "integer", "signed": True}, 2),
        (8, '"1d"0', {"type": "dice"}, "1d8"),
        (datetime.timedelta(hours=30, minutes=5), "[h]:mm", {"type": "text"}, "30:05"),
        ("One_x000D_\nTwo", "General", {"type": "prose"}, "One\n\nTwo"),
    ],
)
def test_a_cell_is_what_its_format_shows(author, value, style, field, read):
    book = workbook(Ships=[["Name", "X"], ["Punt", value]])
    book["Ships"]["B2"].number_format = style
    ships = author.imports({"ships.xlsx": saved(book)})["collections"]["ships"]
    assert (ships["fields"]["x"], ships["entries"]["punt"]["x"]) == (field, read)


def test_what_a_workbook_hides_is_left_out_and_reported(author):
    rows = [["Name", "Cost", "Secret", "Secret too", "Size"], ["Axe", 1, "secret", "=secret", "Secret"]]
    book = workbook(
        Gear=[*rows, ["Secret blade", 2], ["Rope", 3, None, None, "Long"]], Plot=[["Name"], ["Secret"]]
    )
    gear = book["Gear"]
    gear.column_dimensions.group("C", "D", hidden=True)
    gear.row_dimensions[3].hidden = True
    gear["E2"].number_format = ";;;"
    gear["A4"].comment = openpyxl.comments.Comment("A secret", "GM")
    book["Plot"].sheet_state = "veryHidden"
    entries = author.imports({"gear.xlsx": saved(book)})["collections"]["gear"]["entries"]
    assert entries == {"axe": {"name": "Axe", "cost": 1}, "rope": {"name": "Rope", "cost": 3, "size": "Long"}}
    for place in ("'Plot'", "column C", "column D", "row 3", "cell E2", "cell A4"):
        assert f"{place}: left out" in author.said
    assert "secret" not in f"{author.said}{list(author.files().values())}".lower()


@pytest.mark.parametrize(
    ("sheet", "names"),
    [
        ("Mace,4 gp,1d6\nSling,1 gp,1d4\n", ["Mace", "Sling"]),
        ("Mace,Melee\nSling,Ranged\nAxe,Melee\n", ["Mace", "Sling", "Axe"]),
        ("Odo\nWyn\n", ["Odo", "Wyn"]),
        ("Thing,1,2,3\nMace,4,5,7\n", ["Mace"]),
        ("Mace,Heavy\nSling,Light\n", ["Sling"]),
    ],
)
def test_a_sheet_with_no_header_keeps_its_first_entry_or_says_so(author, sheet, names):
    entries = author.imports({"gear.csv": sheet})["collections"]["gear"]["entries"]
    assert [entry["name"] for entry in entries.values()] == names
    assert "gear.csv:1: row 1: " in author.said


def test_a_column_of_dice_follows_the_games_own(author):
    files = {"waffen.csv": "Name,Schaden,Paar\nAxt,1W8+1,W6+W6\nDolch,W4,W4\n"}
    game = author.imports(files)
    assert game["collections"]["waffen"]["fields"] == {"schaden": {"type": "dice"}, "paar": {"type": "text"}}
    assert game["dice"] == {"letter": "W"} and "--joined highest" in author.said
    axe = author.imports(files, "--joined", "highest", "--force")["collections"]["waffen"]["entries"]["axt"]
    assert (axe["schaden"], axe["paar"]) == ("1d8+1", "2d6kh1")


@pytest.mark.parametrize(
    "sheet", [",Might,Wits\nElf,1,2\nOrc,3,4\n", "#,Name,Might\n1,Elf,1\n2,Orc,3\n3,A,1\n4,B,1\n"]
)
def test_an_empty_corner_or_a_column_of_numbering_changes_nothing(author, sheet):
    assert author.imports({"folk.csv": sheet})["collections"]["folk"]["entries"]["elf"]["might"] == 1


def test_two_header_rows_are_joined(author):
    book = workbook(
        Bows=[[None, "Reach"], ["Name", "Near", "Far", "Cost"], ["Bow", 1, 2, 3], ["Dart", 4, 5, 6]]
    )
    book["Bows"].merge_cells("B1:C1")
    files = {"bows.xlsx": saved(book), "guns.csv": "Name,Reach,,Cost\n,Near,Far,\nBow,1,2,3\nDart,4,5,6\n"}
    for found in author.imports(files)["collections"].values():
        assert found["entries"]["bow"] == {"name": "Bow", "reach_near": 1, "reach_far": 2, "cost": 3}
        assert found["fields"]["reach_far"]["label"] == "Reach: Far"


def test_ranges_that_became_dates_are_turned_back_only_where_that_is_sure(author):
    game = author.imports({"loot.csv": "d8,Find,Count\n3-Jan,Rags,2\n07. Apr,Gems,6-Jan\n8,Gold,1\n"})
    assert list(game["tables"]["loot"]["rows"]) == ["1-3", "4-7", "8"]
    assert "cell A2: '3-Jan'" in author.said and "cell C3: '6-Jan' is a date" in author.said
    assert "cell A2: '3-Jan' is a date" in author.is_refused({"more.csv": "d8,Find\n3-Jan,Rags\n8,Gold\n"})


def test_nested_json_becomes_columns_lists_and_records(author):
    bite = {
        "desc": "Hit: {{x}} [[1d6]].",
        "name": "Bite",
        "damage": [{"dice": "2d6 + 5", "kind": {"name": "Acid", "url": "/api/acid"}}],
    }
    beasts = [
        {
            "index": "bog-imp",
            "name": "Imp",
            "cr": "1/8",
            "ac": 10,
            "speed": {"walk": "30 ft."},
            "tags": ["a, b", "no"],
        },
        {
            "index": "wyrm",
            "name": "Wyrm",
            "cr": 2,
            "ac": [{"value": 17}],
            "desc": ["Old.", "Cold."],
            "actions": [bite],
        },
    ]
    found = author.imports({"beasts.json": json.dumps({"results": beasts}, indent=1)})["collections"][
        "beasts"
    ]
    imp, wyrm = found["entries"]["bog_imp"], found["entries"]["wyrm"]
    assert imp == {
        "name": "Imp",
        "cr": "1/8",
        "ac": 10,
        "speed_walk": 30,
        "tags": ["a, b", "no"],
    }
    assert wyrm["ac"] == 17
    assert wyrm["text"] == "Old.\n\nCold."
    assert wyrm["actions"][0]["damage"] == [{"kind": "Acid", "dice": "2d6 + 5", "kind_url": "/api/acid"}]
    assert found["fields"]["actions"]["fields"]["damage"]["fields"]["kind_url"]["hidden"]


def test_a_collection_too_large_for_a_file_keeps_its_order(author):
    names = [f"Beast {number}" for number in range(60, 0, -1)] + ["Con"]
    sheet = "Name,Description\n" + "".join(f"{name},{'Growls loudly. ' * 300}\n" for name in names)
    entries = author.imports({"beasts.csv": sheet})["collections"]["beasts"]["entries"]
    assert [entry["name"] for entry in entries.values()] == names
    author.imports({"beasts.csv": sheet})
    assert "Nothing changed" in author.said


@at_limit("IMPORT_BYTES")
def test_bytes_once_unpacked(author, size, within):
    content = io.BytesIO(saved(workbook(Gear=[["Name"], ["Rope"]])))
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", b" " * (size - sum(part.file_size for part in archive.infolist())))
    files = {"gear.xlsx": content.getvalue()}
    assert author.imports(files) if within else "over the limit" in author.is_refused(files)


@at_limit("IMPORT_CELLS")
def test_cells(author, size, within):
    files = {"gear.csv": "Name,Cost\nRope,1\n" + "," * (size - 5)}
    assert author.imports(files) if within else "over the limit" in author.is_refused(files)


@at_limit("IMPORT_FILES")
def test_files(author, size, within):
    files = {"book/a.md": "Words."}
    author.write(files)
    for number in range(size - 1):
        os.link("book/a.md", f"book/{number}.bin")
    assert author.imports(files) if within else "over the limit" in author.is_refused(files)


def test_long_work_says_what_it_is_doing(author, monkeypatch):
    monkeypatch.setattr("rulewright.cli.import_.SECONDS_BETWEEN_NEWS", 0.001)
    author.imports(
        {"gear.csv": "Name,Cost\n" + "".join(f"Rope {number},{number}\n" for number in range(2000))}
    )
    assert "Converting 1 of 1 (" in author.said
