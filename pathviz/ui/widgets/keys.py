"""Key presses as chords, such as "Ctrl+S" or "?", the same on every keyboard layout."""

import sys

import pygame

from pathviz.i18n import later, tr

_SPECIAL = {
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    pygame.K_SPACE: later("Space"),
    pygame.K_RETURN: later("Enter"),
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: later("Esc"),
    pygame.K_DELETE: later("Delete"),
    pygame.K_BACKSPACE: "Delete",
    pygame.K_TAB: "Tab",
    pygame.K_HOME: later("Home"),
    pygame.K_END: later("End"),
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    **{getattr(pygame, f"K_F{n}"): f"F{n}" for n in range(1, 13)},
}
_PUNCTUATION = frozenset("+-=?.,[]")
_MAC_KEYS = ("W", "M", "H")  # with ⌘ these close, shrink and hide the window


def chord(event: pygame.Event) -> str:
    """Empty where Alt or AltGr is held: that is typing, as ś is on a Polish keyboard."""
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        return ""
    control = "Ctrl+" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
    shift = "Shift+" if event.mod & pygame.KMOD_SHIFT else ""
    if event.key in _SPECIAL:
        return control + shift + _SPECIAL[event.key]
    if event.unicode in _PUNCTUATION:  # by sign, not by key: on AZERTY, "-" is the 6 key
        return str(event.unicode)
    if pygame.K_a <= event.key <= pygame.K_z:
        letter = chr(event.key).upper()
        is_systems = event.mod & pygame.KMOD_GUI and letter in _MAC_KEYS
        return "" if is_systems else control + (shift if control else "") + letter
    if event.scancode == pygame.KSCAN_PERIOD:  # a clicker's blank key, which types ":" on AZERTY
        return "."
    if pygame.K_0 <= event.key <= pygame.K_9:
        return chr(event.key)
    return str(event.unicode) if event.unicode.isdigit() else ""


def blanks(event: pygame.Event) -> bool:
    """Whether a clicker may mean it to blank the screen. It sends a key's place, not its sign."""
    is_plain = not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT)
    places = pygame.KSCAN_B, pygame.KSCAN_PERIOD
    return is_plain and (event.key == pygame.K_b or event.scancode in places)


def written(chord: str) -> str:
    """A chord as the user's keyboard names it."""
    is_command = sys.platform == "darwin" and chord.rpartition("+")[2] not in _MAC_KEYS
    names = {"Shift": tr("Shift"), "Ctrl": "⌘" if is_command else "Ctrl"}
    parts = chord.split("+") if chord != "+" else [chord]
    return "+".join(names.get(part) or (tr(part) if len(part) > 2 else part) for part in parts)
