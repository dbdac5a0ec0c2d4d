"""The process that has the window. The supervisor starts it, and it wires the parts together."""

import gc
import json
import sys
from argparse import Namespace
from contextlib import closing
from dataclasses import replace

from games.cli.arguments import parse_arguments
from games.cli.command_names import UsageError
from games.cli.console import mention
from games.supervision.heartbeat import Heartbeat
from games.supervision.launches import Beat, Launch


def _play(arguments: Namespace, launch: Launch, heartbeat: Heartbeat) -> Beat:
    """Open the profile and the window, play until the end, and return the last beat to send."""
    # These are imported once the heartbeat is up, so that a crash in loading one is reported.
    from games.catalogue import in_language
    from games.desktop.app import Desktop
    from games.desktop.sdl import system_languages
    from games.desktop.window import NoDisplayError
    from games.edge.inputs import Trouble
    from games.runtime.loop import Loop
    from games.runtime.recovery import KEEPS_CRASHING, REOPENED, Recovery
    from games.session.controller import Controller
    from games.settings.definitions import LANGUAGE
    from games.storage.deal_bank import new_dealer
    from games.storage.deal_files import given_deal
    from games.storage.files import FileError
    from games.storage.folders import data_folder, shipped
    from games.storage.languages import install_languages
    from games.storage.logs import SEE_ERROR_LOG, PlayLog
    from games.storage.store import ProfileStore

    install_languages()
    recovery = Recovery(crashes=launch.failures)
    resuming = launch.profile is not None
    data = data_folder(arguments.data_dir)
    chosen = arguments.data_dir is not None
    store = ProfileStore(data, arguments.config, recovery.skips_saves, chosen)
    try:
        name = launch.profile or arguments.profile
        name = store.remembered_profile() if name is None else name
        if store.call_other_copy(name):
            if arguments.game or arguments.log:
                mention("the game is already open for this profile, so it was only brought forward")
            return Beat(status=0)
        profile = store.open(name, resuming)
        game = None if resuming or recovery.leaves_table else arguments.game
        deal, notes = given_deal(profile.settings.game(game), arguments) if game else (None, [])
        log = PlayLog(arguments.log, launch.began, bool(launch.cause), arguments.force)
    except FileError as error:
        return Beat(status=2, complaint=str(error))

    if recovery.plain_look:
        with in_language(profile.settings[LANGUAGE]):
            problem = f"{KEEPS_CRASHING()} {SEE_ERROR_LOG()}"
        profile = replace(profile, problems=(problem, *profile.problems))
    controller = Controller(profile, new_dealer())
    clients = {} if resuming or arguments.profile is not None else store.clients_to_ask()
    controller.begin(game, deal, not recovery.leaves_table, system_languages(), clients)
    settings = controller.devices().settings

    with closing(store), closing(log):
        with in_language(settings[LANGUAGE]):
            if launch.cause:
                notes = [REOPENED(), *notes]
            sounds = shipped("sounds")
            try:
                desktop = Desktop(
                    settings, store, log.write, sounds, recovery, arguments.full_screen
                )
            except NoDisplayError as error:
                return Beat(status=1, complaint=str(error))
        loop = Loop(controller, desktop.devices, recovery)
        log.begin()
        if launch.cause:
            log.write("reopened", {"cause": launch.cause})
        for note in notes:
            loop.post(Trouble(note))
        gc.freeze()
        gc.enable()
        desktop.run(loop, heartbeat.beat, ending=lambda: heartbeat.send(Beat(status=0)))
    return Beat(status=0)


def _main() -> int:
    # Nearly all that loading makes is kept, so garbage is not collected until the loop starts.
    gc.disable()
    heartbeat = Heartbeat()
    launch, words = json.loads(sys.argv[1])
    try:
        ending = _play(parse_arguments(words), Launch(*launch), heartbeat)
    except UsageError as error:
        ending = Beat(status=2, complaint=str(error))
    except KeyboardInterrupt:
        ending = Beat(status=130)
    except Exception:
        heartbeat.send_traceback()
        return 1
    heartbeat.send(ending)
    return ending.status or 0


if __name__ == "__main__":
    sys.exit(_main())
