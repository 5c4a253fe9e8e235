"""`setup`, `run`, `demo`, `doctor` and `backup`: the subcommands that use the config."""

import argparse
import asyncio
import os
import re
from collections.abc import Callable, Coroutine
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from bot.cli.arguments import Commands, number
from bot.cli.errors import UsageError
from bot.config import DEFAULT_FILE, ConfigError, load_config


def add_to(commands: Commands, configured: argparse.ArgumentParser) -> None:
    setup = commands.add_parser("setup", help="ask for a token, and save it", parents=[configured])
    setup.add_argument("token", nargs="*", help=argparse.SUPPRESS)  # Or argparse would quote it.
    setup.set_defaults(command=_setup)

    run = commands.add_parser("run", help="connect to Discord", parents=[configured])
    run.set_defaults(command=_run)

    demo = commands.add_parser("demo", help="play in a browser, offline", parents=[configured])
    demo.add_argument("--port", type=number(0, 65535), help="default: any free port")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    kind = demo.add_mutually_exclusive_group()
    kind.add_argument("--chat", action="store_true", help="open a simulated Discord instead")
    kind.add_argument(
        "--lan",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="let phones on this network join, by a QR code (default: this computer's address)",
    )
    demo.set_defaults(command=_demo)

    doctor = commands.add_parser(
        "doctor", help="check the config, database, assets and token", parents=[configured]
    )
    doctor.add_argument(
        "--channel",
        type=_channel_id,
        metavar="ID",
        help="also send, edit and delete every kind of message there; an id or a link",
    )
    doctor.set_defaults(command=_doctor)

    backup = commands.add_parser(
        "backup", help="copy the database, even while games run", parents=[configured]
    )
    backup.add_argument(
        "file", nargs="?", metavar="FILE", help="a new file, or a folder (default: the database's)"
    )
    backup.set_defaults(command=_backup)


def _channel_id(text: str) -> int:
    """Read a channel's id from an id, a mention, or a link to the channel or a message in it."""
    forms = r"(?:<?#)?(\d{1,20})>?|<?https://[\w.]+/channels/\d+/(\d{1,20})(?:/\d*)?>?"
    if not (found := re.fullmatch(forms, text.strip(), re.ASCII)):
        raise argparse.ArgumentTypeError("right-click the channel, press Copy Link, and paste that")
    return int(found[1] or found[2])


def run_or_demo(arguments: argparse.Namespace) -> int:
    if load_config(arguments.config).token:
        return _run(arguments)
    print("No token is set, so this is the demo. To go online: bunchbot setup")
    return _demo(arguments)


def _setup(arguments: argparse.Namespace) -> int:
    from bot.hosting.setup.dialogue import set_up

    if arguments.token:
        raise UsageError("run setup alone. It asks for the token, which stays out of your history.")
    return 0 if set_up(Path(arguments.config or DEFAULT_FILE).expanduser()) else 1


def _run(arguments: argparse.Namespace) -> int:
    from bot.hosting.serve import serve

    config = load_config(arguments.config)
    if not config.token:
        raise ConfigError(
            "token: none is set. Run bunchbot setup, set DISCORD_TOKEN, or try: bunchbot demo"
        )
    asyncio.run(serve(config, config.token))
    return 0


def _demo(arguments: argparse.Namespace) -> int:
    from bot.hosting.demo.lan import choose_address
    from bot.hosting.demo.live import run_demo

    address = None if arguments.lan is None else choose_address(arguments.lan)
    run: Callable[..., Coroutine[None, None, None]] = partial(run_demo, lan_address=address)
    if arguments.chat:
        if not all(map(find_spec, ("simcord", "markdown_it"))):
            raise ConfigError(
                "the chat demo needs its extra. In the checkout: pip install '.[demo]'"
            )
        from bot.hosting.demo.chat import run_chat_demo

        run = run_chat_demo
    asyncio.run(run(load_config(arguments.config), arguments.port, not arguments.no_browser))
    return 0


def _doctor(arguments: argparse.Namespace) -> int:
    from bot.hosting.doctor import examine
    from bot.hosting.findings import Verdict

    failed = False
    for finding in examine(arguments.config, arguments.channel):
        print(finding, flush=True)
        failed |= finding.verdict is Verdict.FAIL
    return int(failed)


def _backup(arguments: argparse.Namespace) -> int:
    from bot.store.backup import back_up

    destination = Path(arguments.file).expanduser() if arguments.file else None
    if destination and arguments.file.endswith(("/", os.sep)) and not destination.is_dir():
        raise UsageError(f"there is no folder {destination}. Make it first.")
    print(back_up(load_config(arguments.config).database, destination))
    return 0
