"""The few words that say what a table's shape cannot, in the languages that we know them in."""

import re

DIE_LETTERS = "wkкдt"
"""What stands for the d of 2d6 in German, Polish, Czech, Russian and the Nordic languages."""
TO = "to|through|thru|bis|à|a|al|até|до|tot|till|do"
_OR = "(?:or|and|oder|und|ou|et|o|y|e|или|и|of|eller|lub) "
OR_MORE = (
    f"{_OR}(?:more|higher|above|over|up|greater|better|mehr|höher|plus|más|più|mais|больше|более|выше"
    "|meer|mer|więcej)"
)
OR_LESS = (
    f"{_OR}(?:less|lower|below|under|fewer|weniger|niedriger|moins|menos|meno|меньше|менее|ниже"
    "|minder|mindre|mniej)"
)
BESIDE_A_DIE = re.compile(
    r"\b(?:roll(?:ed|s)?|throw|results?|dice|die|total|a|on|no|nr|wurf|würfel|ergebnis|jet|dés?|résultat"
    r"|tirada|dados?|resultado|tiro|rolagem|risultato|бросок|кубик|кость|результат|worp|slag|rzut|hod)\b"
    r"|[\W_]",
    re.I,
)
NAMES = (
    *("name", "title", "titel", "bezeichnung", "nom", "titre", "nombre", "nome", "título", "titolo", "naam"),
    *("namn", "navn", "nimi", "nazwa", "název", "имя", "название", "назва", "名前", "名称"),
)
DESCRIPTIONS = (
    *("text", "description", "desc", "beschreibung", "texte", "descripción", "descripcion", "texto"),
    *("descrizione", "descrição", "beschrijving", "beskrivning", "opis", "описание", "текст"),
)

_COLUMN = r"(?:colu[mn]|colonn|spalte|kol[ou]m|колон|столб|sloup)"
_EACH = r"(?:each|every|per|both|jede[rn]?|pro|je|chaque|par|cada|por|ogni|elke|varje|każd\w+|кажд\w+)"
_EACH_COLUMN = re.compile(
    rf"\b{_EACH} (?:\w+ ){{0,3}}{_COLUMN}|{_COLUMN}\w* (?:separately|independently|einzeln|séparément)"
    r"|\broll\b[^.]{0,40}\b(?:for each|on each|separately|independently|and combine)\b|mix and match",
    re.I,
)
_REPEAT = re.compile(r"\broll\b.{0,200}\b(?:repeat|again for|then (?:roll )?for|once for)\b", re.I)
_NOT = re.compile(r"\b(?:not|never|don['’]t|nicht|pas|не)\b|read across|\bsame row", re.I)

_TIMES = {
    1: r"again|once more|erneut|noch ?(?:ein)?mal|à nouveau|de nuevo|otra vez|di nuovo|novamente|снова"
    r"|ещ[её] раз",
    2: r"twice|(?:two|2) (?:more )?times|2 ?[x×]|zwei ?mal|(?:deux|2) fois|(?:dos|2) veces|due volte"
    r"|duas vezes|дважды|два раза|dwa razy|twee keer|två gånger",
    3: r"thrice|(?:three|3) (?:more )?times|3 ?[x×]|drei ?mal|trois fois|tres veces|tre volte|três vezes"
    r"|трижды|три раза",
}
_ROLL = r"(?:re-?)?(?:roll|würf|wirf|lance|tir[aeo]|lanz|rol[ae]|(?:пере)?бро[сш]|кин|кид|rzuć|gooi|slå)\w*"
_REROLL = re.compile(r"\W*(?:re-?roll|relance[rz]?|перебро\w+)\W*", re.I)
_THIS_TABLE = re.compile(r"\b(?:this|dieser|cette|esta|questa|nesta|этой) (?:tab|таб|chart|column)", re.I)
_ELSEWHERE = re.compile(
    r"\b(?:on|auf|sur|en|sulla|na|по|for|when|damage|higher|lower|best|worst|better)\b", re.I
)


def says_each_column(words: str, headings: list[str]) -> bool:
    """In so many words, or by saying to roll for one heading and then to repeat that for the others."""
    stems = {heading.casefold()[: max(4, len(heading) - 2)] for heading in headings}
    if len(stems) > 1 and all(stem and stem in words.casefold() for stem in stems) and _REPEAT.search(words):
        return True
    sentences = re.split(r"(?<=[.!?])\s", words)
    return any(_EACH_COLUMN.search(it) and not _NOT.search(it) for it in sentences)


def times_again(result: str) -> int:
    """How many more times a row says to roll on its own table."""
    if _REROLL.fullmatch(result):
        return 1
    for at, sentence in enumerate(re.split(r"(?<=[.!?:;])\s|\s[-–—(]", result[:400])):
        for times in (3, 2, 1):
            often = _TIMES[times]
            order = rf"\W*(?:{_ROLL} (?:\w+ ){{0,3}}(?:{often})|(?:{often}) {_ROLL})(?!\w)"
            if re.match(order, sentence, re.I) and (
                _THIS_TABLE.search(sentence) or (at < 2 and not _ELSEWHERE.search(sentence))
            ):
                return times
    return 0
