#!/usr/bin/env bash
# Build the wheel, install it with no extras, and use it from an empty folder.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

pip=("$source/.venv/bin/python" -m pip --quiet --disable-pip-version-check)
PIP_CONSTRAINT="$source/constraints.txt" "${pip[@]}" wheel --no-deps --wheel-dir "$scratch" "$source"
"$source/.venv/bin/python" -m venv --without-pip "$scratch/env"
"${pip[@]}" --python "$scratch/env/bin/python" install --no-compile -c "$source/constraints.txt" "$scratch"/*.whl

contents=$("$source/.venv/bin/python" -m zipfile --list "$scratch"/*.whl)
for licence in "$source"/assets/licences/*; do
    grep -q "licenses/assets/licences/$(basename "$licence")" <<<"$contents"
done

mkdir "$scratch/empty"
cd "$scratch/empty"
export PATH="$scratch/env/bin:$PATH" XDG_DATA_HOME="$scratch/data" DISCORD_TOKEN=
bunchbot solve bananas
bunchbot solve --language es año
bunchbot solve --language fr œuf
bunchbot simulate settlers --games 1 --json | grep '"finished": 1'
python - <<'PYTHON'
import asyncio

from bot.app import _discover_cogs
from bot.config import load_config
from bot.render.stats import draw_stats
from bot.store.database import Database
from bot.render.renderer import Renderer
from bot.text import locale_for, msg
from bot.variants import VARIANTS

spanish = locale_for("es")
assert spanish.plain(msg("Tiles")) == "Fichas"


async def store_and_draw():
    await (await Database.open(load_config().database)).close()
    renderer = Renderer()
    png = await renderer.draw(draw_stats, spanish, "Mango", [1000, 1040], [("Games", "1")], None)
    await renderer.close()
    assert png.startswith(b"\x89PNG")


asyncio.run(store_and_draw())
assert {getattr(cog, "variant", None) for cog in _discover_cogs()} >= set(VARIANTS)
PYTHON
bunchbot doctor

# The page, with each file that it names or imports.
python - <<'PYTHON'
import re
import subprocess
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

fetch = build_opener(ProxyHandler({})).open
with subprocess.Popen(["bunchbot", "demo", "--no-browser"], stdout=subprocess.PIPE, text=True) as demo:
    try:
        addresses = [demo.stdout.readline().split()[-1]]
        for address in addresses:
            text = fetch(address).read().decode(errors="replace")
            # Comments name files of types, which no browser fetches.
            text = re.sub(r"(?s)/\*.*?\*/", "", text)
            named = re.findall(r'(?:href=|src=|from |import\(|url\()"([\w./-]+\.\w+)"', text)
            addresses += {urljoin(address, name) for name in named} - set(addresses)
        assert any(address.endswith("connection.js") for address in addresses)
        fetch(urljoin(addresses[1], "crossword/board.js"))
    finally:
        demo.terminate()
PYTHON
