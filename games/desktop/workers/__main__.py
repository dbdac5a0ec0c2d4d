"""The start of every worker: it connects to the game, and serves with the module that is named."""

import os
import pickle
import sys
import threading
from importlib import import_module
from queue import SimpleQueue

from games.desktop.workers.messages import read_messages
from games.processes import pipe_from_parent, pipe_to_parent


def _main(name: str) -> None:
    incoming = pipe_from_parent()
    outgoing = pipe_to_parent()
    # This comes first, so that the thread that unpickles requests does not race it to an import.
    module = import_module(f"games.desktop.workers.{name}")
    requests: SimpleQueue[object] = SimpleQueue()

    def listen() -> None:
        try:
            read_messages(incoming, requests.put)
        finally:
            os._exit(0)

    def reply(message: object) -> None:
        outgoing.write(pickle.dumps(message))
        outgoing.flush()

    threading.Thread(target=listen, daemon=True).start()
    module.serve(requests, reply)


if __name__ == "__main__":
    _main(sys.argv[1])
