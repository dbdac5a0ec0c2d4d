"""How to play, by switch, pointer and keyboard."""

from games.catalogue import Template
from scanner.options import Mode

KEY_LIST = (
    Template("Arrows: move from card to card"),
    Template("Tab: next group. With Shift, the one before"),
    Template("H: next heading. With Shift, the one before"),
    Template("Space or Return: choose"),
    Template("Escape: back"),
    Template("D: draw"),
    Template("U, or Control Z: undo"),
    Template("R, or Control Y: redo"),
    Template("T: hint"),
    Template("S: game state"),
    Template("A: available moves"),
    Template("O: open cards"),
    Template("W: where am I"),
    Template("G: say that again"),
    Template("M: menu"),
    Template("P: pause"),
    Template("N: new game"),
    Template("F1: this list"),
    Template("F2: language"),
    Template("F3: play by ear, on or off"),
    Template("F11: full screen"),
)

CONTROLS = Template("How to choose")
HOW_TO_CHOOSE = {
    Mode.AUTO: Template(
        "The highlight moves by itself. Press your switch when it is on what you want."
    ),
    Mode.STEP: Template(
        "Switch 1 moves the highlight. Switch 2 chooses. In Settings, a long press or a third "
        "switch can be made to step back."
    ),
    Mode.DWELL: Template("Each press moves the highlight. Wait on what you want and it is chosen."),
    Mode.HOLD: Template("Hold your switch to move the highlight. Let go to choose."),
    Mode.CLOCKS: Template(
        "Everything that you can choose has a clock. Press as its hand reaches the top. If the "
        "clocks are set again, do the same for the same one."
    ),
    Mode.OFF: Template("Scanning is switched off."),
}
HOW_GROUPS_WORK = Template(
    "A dashed outline is a group: choose it to scan what is inside. Back leaves a group or puts a "
    "card down. Undo is the first thing in the menu."
)
HOW_ASKING_WORKS = Template(
    "A question mark means that the game is not sure of your press. Press again if that is what "
    "you meant, or let it go by."
)
HOW_TO_POINT = Template(
    "With a mouse or by touch, choose a card and then where it goes, or drag it there. "
    "A double-click or right-click sends it to its best place."
)
HOW_TO_STEER = Template(
    "With a gamepad, the d-pad or stick moves the highlight. The other buttons are shown below."
)
