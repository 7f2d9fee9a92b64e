"""Sets of options that have names. `pifrog.new_game(**PRESETS["even"])` starts one."""

from collections.abc import Mapping

PRESETS: Mapping[str, dict[str, object]] = {
    "rulebook": {},
    # Frogpond's own variant, which gives both sides real chances. docs/study.md says how it was found.
    "even": {"layout": "staggered", "captures_to_win": (4, 4), "home_to_win": (3, 2)},
}
