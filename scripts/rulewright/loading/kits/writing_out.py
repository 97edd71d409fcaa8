"""Every use of a kit in a game's calculators, replaced by the parts that it stands for."""

from collections.abc import Mapping

from rulecalc.errors import suggestion
from rulewright.loading.file_kinds import FileKind
from rulewright.loading.files import GameFiles, ParsedFile
from rulewright.loading.kits.definitions import Kits
from rulewright.loading.kits.filling import Allowance, copied
from rulewright.loading.kits.merging import CELLS, items_of, merged_form, section_of
from rulewright.loading.kits.sheets import whole_sheet
from rulewright.loading.kits.uses import kit_parts
from rulewright.loading.limits import KIT_USES
from rulewright.loading.messages import quoted
from rulewright.loading.schemas import Json
from rulewright.loading.shorthand import ungroup_inputs
from rulewright.loading.source import SourceFile
from rulewright.loading.yaml_node import YamlNode

_NOT_OF_A_FORM = ("sheet", "play", "tracker", "outer", "when_taken", "when_shared")
_NOT_OF_A_STEP = ("effects", "new")


def write_out_kits(files: GameFiles, kits: Kits, option_sets: Json, base: Json) -> None:
    """`base` holds the calculators of the game that this one extends."""
    calculators = {file.id: file for file in files.of(FileKind.CALCULATOR)}
    allowance = Allowance()
    owners = [owner for kind, owner in files.groups if kind is FileKind.STEP]
    for name in dict.fromkeys([*calculators, *owners]):
        own, steps = calculators.get(name), files.of(FileKind.STEP, name)
        order = [step.value for step in items_of(own.root, "steps")] if own else []
        steps = sorted(steps, key=lambda step: order.index(step.id) if step.id in order else len(order))
        writer = _Writer(kits, option_sets, allowance)
        forms = [*steps, *filter(None, [own])]
        for file in forms:
            writer.write_file(file, own)
        if own and writer.uses:
            writer.finish(own, [file.root for file in forms], base.get(name, {}))


class _Writer:
    """Works through one calculator, and gathers what its kits give to the sheet and the play view."""

    def __init__(self, kits: Kits, option_sets: Json, allowance: Allowance) -> None:
        self.kits, self.option_sets, self.allowance, self.uses = kits, option_sets, allowance, 0
        self._for_calculator: list[YamlNode] = []
        self._blocks: list[YamlNode] = []
        self._given_ids: set[str] = set()

    def write_file(self, file: ParsedFile, calculator: ParsedFile | None) -> None:
        for parts in self._write_form(file.root, None, {}, file.source, file is not calculator):
            self._given_ids |= {name for section in CELLS for name in section_of(parts, section)}
            if calculator and file is not calculator:
                parts = _moved(parts, calculator.root)
            self._blocks += items_of(parts, "sheet")
            self._for_calculator.append(_only(parts, ("play", *_NOT_OF_A_STEP)))

    def finish(self, calculator: ParsedFile, forms: list[YamlNode], inherited: Json) -> None:
        root, source = calculator.root, calculator.source
        # House rules replace a list, so what a kit adds to one needs the base's before it.
        for key in inherited.keys() & {"sheet", "effects", "play", "saves"} if self._for_calculator else ():
            root.members.setdefault(key, root.standing_for(inherited[key]))
        for parts in self._for_calculator:
            if "saves" in root.members:
                parts.members.setdefault("play", root.holding({}))
            else:
                parts.members.pop("play", None)
            root.value = merged_form(parts, root, source).value
        if self._blocks and isinstance(root.members.get("sheet", root.holding([])).value, list):
            written = root.members.get("sheet", root)
            root.members["sheet"] = written.holding(
                whole_sheet(root, forms, self._blocks, self._given_ids, source)
            )

    def _write_form(
        self,
        form: YamlNode,
        outer: YamlNode | None,
        known: Mapping[str, YamlNode],
        source: SourceFile,
        is_step: bool = False,
    ) -> list[YamlNode]:
        """Gives the parts of each kit that stood directly in this form."""
        ungroup_inputs(form, source)
        written: dict[str, tuple[YamlNode, YamlNode]] = {}
        all_parts = []
        while name := next(
            (name for name, it in section_of(form, "inputs").items() if "kit" in it.members), ""
        ):
            order, use = list(section_of(form, "inputs")), section_of(form, "inputs").pop(name)
            self.uses += 1
            if self.uses > KIT_USES:
                cause = f"this calculator uses kits over {KIT_USES} times; does a kit use itself?"
                source.report(*use.members["kit"].heading, cause)
            elif parts := kit_parts(name, use, known, self.kits, self.allowance, source):
                written[name] = (use.members["kit"], parts)
                all_parts.append(parts)
                elsewhere = (*_NOT_OF_A_FORM, *(_NOT_OF_A_STEP if is_step else ()))
                _lay(
                    form,
                    _only(parts, [it for it in parts.members if it not in elsewhere]),
                    name,
                    order,
                    source,
                )
                if outer and "tracker" in form.members:
                    form.value = merged_form(_only(parts, ["tracker"]), form, source).value
                if outer and "outer" in parts.members:
                    outer.value = merged_form(parts.members["outer"], outer, source).value
        for name, (_, parts) in written.items():
            _mend_takes(form, name, parts)
        self._name_options(form, source)
        for name, rows in list(section_of(form, "inputs").items()):
            if rows.follow(("type",)).value == "rows":
                within = {"within": written[name][0]} if name in written else {}
                self._write_form(rows, form, {"rows": rows.standing_for(name), **within}, source)
        return all_parts

    def _name_options(self, form: YamlNode, source: SourceFile) -> None:
        askers = [it for key in ("actions", "migrations") for it in section_of(form, key).values()]
        for asker in askers:
            ungroup_inputs(asker, source)
        asked = (field for asker in askers for field in section_of(asker, "asks").values())
        for field in (*section_of(form, "inputs").values(), *asked):
            options = field.members.get("options")
            if "kit" in field.members:
                source.report(
                    *field.members["kit"].heading, "an action cannot ask for a kit; move it to 'inputs'"
                )
            elif options and isinstance(name := options.value, str) and name.isidentifier():
                if name in self.option_sets:
                    field.members["options"] = options.standing_for(self.option_sets[name])
                else:
                    hint = suggestion(name, self.option_sets) or "; write ids with labels, such as {low: Low}"
                    source.report(*options.heading, f"game.yaml has no 'options' called {quoted(name)}{hint}")


def _lay(form: YamlNode, parts: YamlNode, name: str, order: list[str], source: SourceFile) -> None:
    """The kit's inputs stand where it was named."""
    given = list(section_of(parts, "inputs"))
    form.value = merged_form(copied(parts), form, source).value
    at, inputs = order.index(name), section_of(form, "inputs")
    order = [*order[:at], *(it for it in given if it == name or it not in order), *order[at + 1 :]]
    form.members["inputs"].value = {it: inputs[it] for it in order if it in inputs}


def _mend_takes(form: YamlNode, name: str, parts: YamlNode) -> None:
    """Lets `takes` know a kit by its id, whatever inputs that comes to."""
    shared = parts.members.get("when_shared")
    for take in items_of(form, "takes"):
        shares = items_of(take, "shares")
        if shared and name in (link.value for link in shares):
            kept = [link for link in shares if link.value != name]
            take.members["shares"].value = kept + items_of(copied(shared), "shares")
            _give(take, copied(shared))
        given = section_of(take, "given")
        for input_id, field in section_of(parts, "inputs").items() if name in given else ():
            if name in (former.value for former in items_of(field, "was")):
                given[input_id] = given.pop(name)
    if (rows := section_of(form, "inputs").get(name)) and (taken := parts.members.get("when_taken")):
        for take in items_of(rows, "takes"):
            if "calculator" in take.members:
                _give(take, copied(taken))


def _give(take: YamlNode, more: YamlNode) -> None:
    given = take.members.setdefault("given", take.holding({}))
    if isinstance(given.value, dict):
        given.value = section_of(more, "given") | given.value


def _only(parts: YamlNode, keys: list[str] | tuple[str, ...]) -> YamlNode:
    return parts.holding({key: part for key, part in parts.members.items() if key in keys})


def _moved(node: YamlNode, to: YamlNode) -> YamlNode:
    """What a step's kit gives to the calculator cannot keep lines of the step's file."""
    return to.standing_for(node.plain())
