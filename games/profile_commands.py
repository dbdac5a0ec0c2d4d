"""The commands that work on a player's files: `profile` and `report`."""

from argparse import Namespace
from collections.abc import Callable

from games.storage.folders import data_folder, profile_names
from games.storage.profile_archive import export_profile, import_profile
from games.storage.profile_files import rename_profile, reset_pin
from games.storage.settings.layers import default_settings, with_config


def run_profile(arguments: Namespace, complain: Callable[[str], None]) -> None:
    data = data_folder(arguments.data_dir)
    # No setting matters here, but a wrong file is an error for every command.
    with_config(default_settings(), arguments.config)
    match arguments.action:
        case "list":
            for name in profile_names(data):
                print(name)
        case "rename":
            rename_profile(data, arguments.old, arguments.new)
        case "export":
            for member in export_profile(data, arguments.name, arguments.file):
                complain(f"{member} is damaged and has no good copy, so it was left out")
        case "import":
            print(import_profile(data, arguments.file, arguments.name))
        case "reset-pin":
            reset_pin(data, arguments.name)
