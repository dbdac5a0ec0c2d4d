"""The screens that open over the table, with one module for each feature.

A module holds a feature's words, its commands and its screens. A command says what it does in its
`run`, which is given a `Context`: the little that a screen may know and do. A screen describes
itself as a `Panel` of text and buttons, and never draws, scans or reads a device.

This is a whole feature, once its command is listed in `menu.py`:

    _MOVES_MADE = Plural("{count} move made", "{count} moves made")

    def _say(context: Context) -> None:
        context.say(_MOVES_MADE(context.table.state.play.reached))

    def _open(context: Context) -> None:
        say_it = Command("say-it", Template("Say it"), Icon.SPEECH, _say)
        context.open(Page(Panel(SO_FAR.title, buttons(BACK, say_it))))

    SO_FAR = Command("so-far", Template("So far"), Icon.CHART, _open, only_opens=True)

A screen with state of its own is a subclass of `Screen`, whose commands are `doing` its methods.
`deals.py` has one.
"""
