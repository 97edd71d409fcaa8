from rulecalc.overlays.applying import apply_overlay, copy_of
from rulecalc.overlays.structure import FOLDERS, LISTS_BY_ID, MAPS_BY_ID, Json, by_id, present_id

__all__ = ["FOLDERS", "LISTS_BY_ID", "MAPS_BY_ID", "Json", "apply_overlay", "by_id", "copy_of", "present_id"]
