"""`python -m tests.loopback.launch PORT ARGUMENTS`: the `bunchbot` command, pointed at loopback."""

import sys

import discord
import yarl


def point_at(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


if __name__ == "__main__":
    from bot.cli import main

    point_at(int(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))
