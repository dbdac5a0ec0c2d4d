"""The commands that work on a player's files: `profile` and `report`."""

from argparse import Namespace

from games.catalogue import in_language
from games.cli.console import mention
from games.settings.definitions import LANGUAGE
from games.storage.exports import export_profile, import_profile
from games.storage.folders import (
    data_folder,
    existing_folder,
    profile_folder,
    profile_names,
    remembered_profile,
)
from games.storage.jobs import rename_profile, reset_pin, write_report
from games.storage.languages import install_languages
from games.storage.settings.layers import default_settings, with_config
from games.storage.settings.own_file import read_own_settings


def run_profile(arguments: Namespace) -> None:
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
            for note in export_profile(data, arguments.name, arguments.file, arguments.force):
                mention(note)
        case "import":
            print(import_profile(data, arguments.file, arguments.name))
        case "reset-pin":
            reset_pin(data, arguments.name)


def run_report(arguments: Namespace) -> None:
    data = data_folder(arguments.data_dir)
    if arguments.profile is None:
        folder = profile_folder(data, remembered_profile(data))
    else:
        folder = existing_folder(data, arguments.profile)
    settings, problems = read_own_settings(folder)
    language = with_config(settings, arguments.config)[LANGUAGE]
    install_languages()
    with in_language(language):
        problems += write_report(folder, arguments.out, arguments.force)
    # These come last, so that a failure is still a single line.
    for problem in problems:
        mention(problem)
