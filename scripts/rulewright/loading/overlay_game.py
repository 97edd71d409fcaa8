"""Loads a folder of house rules as a whole game, and checks it."""

from collections.abc import Iterator
from dataclasses import replace

from rulecalc.errors import Fault
from rulecalc.model import load_game
from rulecalc.overlays import Json
from rulecalc.tooling import drop_untrue, stand_alone
from rulewright.loading.files import GameFiles
from rulewright.loading.loaded_game import LoadedGame
from rulewright.loading.messages import Message
from rulewright.loading.overlay_files import OverlayFiles
from rulewright.loading.overlay_origins import OverlayOrigins
from rulewright.loading.pictures import read_pictures


def load_overlay(
    name: str, files: GameFiles, header: Json, base: LoadedGame, check: bool
) -> tuple[LoadedGame, list[Message]]:
    """The game, and what the checker finds in it."""
    folder = OverlayFiles(name, files, header, base.data)
    data = folder.assemble()
    origins = OverlayOrigins(files.origins, data, base.origins, base.data)
    pictures = {**base.pictures, **read_pictures(files)} if check else {}
    loaded = LoadedGame(load_game(data), data, origins, pictures, base)
    if not check or not all(message.warning for message in files.messages):
        return loaded, []
    # The engine runs only rules that are sound, so examples wait for the rest.
    if not (faults := loaded.faults_but_for_examples()):
        _keep_true_examples(folder, base)
        loaded = replace(loaded, game=load_game(data))
        faults = loaded.faults()
    return loaded, list(_explained(faults, loaded, origins, folder))


def _keep_true_examples(folder: OverlayFiles, base: LoadedGame) -> None:
    calculators, inherited = folder.data["calculators"], {}
    for name in calculators.keys() & base.game.calculators.keys():
        own = {example for owner, example in folder.own_examples if owner == name}
        inherited[name] = {example.name for example in base.game.calculators[name].examples} - own
        stand_alone(calculators[name], own)
    drop_untrue(folder.data, inherited)
    for (owner, name), (file, node) in folder.own_examples.items():
        at = [example["name"] for example in calculators[owner]["examples"]].index(name)
        folder.files.note_origin(("calculators", owner, "examples", at), file, node)


def _explained(
    faults: list[Fault], loaded: LoadedGame, origins: OverlayOrigins, folder: OverlayFiles
) -> Iterator[Message]:
    """What the overlay breaks in the base's files is the overlay's to mend."""
    for fault in faults:
        message = loaded.explain(fault)
        gone = fault.near.rpartition("/")[2]
        if origins.path_in_base(fault.path) is None:
            yield message
        elif not fault.warning:
            path = folder.removed.get(gone, ("extends",))
            cause = (
                f"'{gone}' is removed, but still used"
                if gone in folder.removed
                else "these house rules break the base"
            )
            yield origins.own.message(path, f"{cause}; change this too:\n{message.place}: {message.text}")
