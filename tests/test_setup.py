import asyncio
import errno
import io
import os
import stat
import sys
from pathlib import Path

import pytest

from bot.cli import main
from bot.config import ConfigError, load_config
from bot.hosting.setup.config_file import ConfigFile
from bot.hosting.setup.pasting import BadToken, token_in
from tests.loopback.server import TOKEN

ROOT = Path(__file__).parents[1]
EXAMPLE = (ROOT / "config.example.yaml").read_text(encoding="utf-8")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs modes and pseudo-terminals")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "config.yaml"


@pytest.fixture
def set_up(file, loopback, monkeypatch, capsys):
    """Pipes the answers in. Gives the exit status and all that was printed."""

    async def run(*answers, arguments=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{each}\n" for each in answers)))
        status = await asyncio.to_thread(main, ["setup", "-c", str(file), *arguments])
        printed = "".join(capsys.readouterr())
        assert TOKEN not in printed
        assert set(file.parent.iterdir()) <= {file}
        return status, printed

    return run


@pytest.mark.parametrize(
    "form",
    [
        "  {} \r\n",
        '"{}"',
        "“{}”",
        "`{}`",
        "||{}||",
        "Bot {}",
        "'bot  {}'",
        "Authorization: Bot {}",
        "token: '{}'",
        '"token": "{}",',
        "export DISCORD_TOKEN={}",
        "\ufeff{}\u200b",
        "\x1b[200~{}\x1b[201~",
        "\x16{}",
        "{0}{0}",
        "{0} {0} {0}",
    ],
)
def test_a_token_is_found_however_it_was_pasted(form):
    assert token_in(form.format(TOKEN)) == TOKEN


@pytest.mark.parametrize(
    ("pasted", "advice"),
    [
        ("", "Nothing was pasted"),
        ("\x16", "right-click"),
        ("1234567890123456789", "application's id"),
        ("0123456789abcdef" * 3 + "f" * 16, "public key"),
        ("aB3-" * 7 + "x_9Z", "client secret"),
        ("https://discord.com/oauth2/authorize?client_id=7", "a link"),
        ("what is a token?", "isn't a token"),
        pytest.param("x" * 100_000, "too long", id="a whole document"),
    ],
)
def test_something_else_from_the_portal_is_named(pasted, advice):
    with pytest.raises(BadToken, match=advice):
        token_in(pasted)


async def test_a_good_token_is_saved_and_gets_both_links(set_up, file, loopback):
    loopback.application["integration_types_config"] = {"0": {}, "1": {}}
    status, printed = await set_up(f"Bot {TOKEN}")
    assert (status, load_config(file).token) == (0, TOKEN)
    assert "client_id=7&scope=bot+applications.commands&permissions=" in printed
    assert "client_id=7&scope=applications.commands&integration_type=1" in printed
    assert "User Install is off" not in printed


async def test_it_points_out_what_would_keep_the_links_or_token_from_working(
    set_up, loopback, monkeypatch
):
    loopback.application["integration_types_config"] = {"0": {}}
    monkeypatch.setenv("DISCORD_TOKEN", "another")
    _, printed = await set_up(TOKEN)
    assert "User Install is off" in printed
    assert "DISCORD_TOKEN is set" in printed


@pytest.mark.parametrize(("answers", "advice"), [(["old.to.ken"], "Reset Token"), ([], "none was")])
async def test_without_a_good_token_nothing_is_written(set_up, file, answers, advice):
    status, printed = await set_up(*answers)
    assert (status, file.exists()) == (2, False)
    assert advice in printed
    assert "old.to.ken" not in printed


async def test_a_token_given_as_an_argument_is_refused_unquoted(set_up, file):
    assert (await set_up(TOKEN, arguments=[TOKEN]))[0] == 2
    assert not file.exists()


@pytest.mark.parametrize("answer", ["y", "n"])
async def test_a_token_that_cannot_be_checked_is_saved_on_request(set_up, file, loopback, answer):
    loopback.fail("GET users/@me", 503)
    status, printed = await set_up(TOKEN, answer)
    assert (status, file.exists()) == (1, answer == "y")
    assert "the network" in printed


@pytest.mark.parametrize("answers", [[], [""], ["n", TOKEN], [TOKEN]])
async def test_a_config_is_changed_only_after_a_yes(set_up, file, answers):
    file.write_text("token: old")
    assert (await set_up(*answers))[0] == 1
    assert file.read_text() == "token: old"
    assert (await set_up("Y", TOKEN))[0] == 0
    assert load_config(file).token == TOKEN


async def test_a_broken_config_is_refused_before_any_question(set_up, file):
    file.write_text(f"token: {TOKEN}\nlog_level: 'info")
    status, printed = await set_up("y", TOKEN)
    assert status == 2
    assert "line 2" in printed
    assert "?" not in printed


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param(EXAMPLE, EXAMPLE.replace("\ntoken:", "\ntoken: 'new'"), id="the example"),
        ("", "token: 'new'\n"),
        ("# token: x\nweb_port: 80", "# token: x\nweb_port: 80\ntoken: 'new'\n"),
        ("Token = old\r\n  web_port: 80 # é\r\n", "token: 'new'\r\n  web_port: 80 # é\r\n"),
        ("token:\n  old\n# why\nweb_port: 80\n", "token: 'new'\n# why\nweb_port: 80\n"),
        ("token: 'unclosed\nweb_port: 80\ntoken: twice\n", "token: 'new'\nweb_port: 80\n"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_other_line_survives(file, before, after, encoding):
    file.write_bytes(before.encode(encoding))
    ConfigFile(file).save("new")
    assert file.read_bytes().decode() == after


@pytest.mark.parametrize(
    ("name", "advice"),
    [(".", "isn't a file"), ("missing/config.yaml", "can't save"), ("config.yaml", "layout")],
)
def test_a_place_where_no_token_can_go_is_refused_at_once(file, name, advice):
    file.write_text("{token: old, web_port: 80}")
    with pytest.raises(ConfigError, match=advice):
        ConfigFile(file.parent / name)


def test_a_file_that_appears_during_the_questions_is_left_alone(file):
    config = ConfigFile(file)
    file.write_text("web_port: 80")
    with pytest.raises(ConfigError, match="changed meanwhile"):
        config.save("new")
    assert file.read_text() == "web_port: 80"


def test_a_full_disk_leaves_the_old_config_and_no_draft(file, monkeypatch):
    def fsync(_):
        raise OSError(errno.ENOSPC, "No space left")

    file.write_text("token: old")
    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(ConfigError, match="No space left"):
        ConfigFile(file).save("new")
    assert [each.read_text() for each in file.parent.iterdir()] == ["token: old"]


@posix_only
def test_a_linked_config_keeps_its_link_and_owner_and_turns_private(file, tmp_path):
    file.write_text("token: old")
    file.chmod(0o644)
    owner = os.getuid() or 1234  # As under sudo, if the tests run as root.
    os.chown(file, owner, -1)
    (link := tmp_path / "link.yaml").symlink_to(file)
    config = ConfigFile(link)
    assert config.is_shared
    config.save("new")
    assert (link.is_symlink(), load_config(file).token) == (True, "new")
    assert (file.stat().st_uid, stat.S_IMODE(file.stat().st_mode)) == (owner, 0o600)


@posix_only
@pytest.mark.parametrize(("keys", "status"), [(f"{TOKEN}\n", 0), ("\x03", 130)])
async def test_a_terminal_shows_no_token_and_gets_its_echo_back(file, loopback, keys, status):
    import termios

    keyboard, terminal = os.openpty()
    launch = (
        "import os, runpy; os.login_tty(0);"
        "runpy.run_module('tests.loopback.launch', run_name='__main__')"
    )
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", launch, str(loopback.port), "setup", "-c", file),
        stdin=terminal,
        stdout=terminal,
        cwd=ROOT,
    )
    screen = b""
    os.set_blocking(keyboard, False)

    async def wait_for(text, times=1):
        nonlocal screen
        while screen.count(text) < times:
            try:
                screen += os.read(keyboard, 4096)
            except BlockingIOError:
                await asyncio.sleep(0.02)

    try:
        async with asyncio.timeout(60):
            for times, typed in enumerate(["wrong.to.ken\n", keys], start=1):
                await wait_for(b"won't show", times)
                os.write(keyboard, typed.encode())
            assert await process.wait() == status
            os.write(terminal, b"the end")
            await wait_for(b"the end")
        assert termios.tcgetattr(terminal)[3] & termios.ECHO
    finally:
        if process.returncode is None:
            process.kill()
        os.close(keyboard)
        os.close(terminal)
    assert b"Discord rejected that token" in screen
    assert not any(each in screen.decode() for each in (TOKEN, "wrong.to.ken", "Traceback"))
    modes = [stat.S_IMODE(each.stat().st_mode) for each in file.parent.iterdir()]
    assert modes == ([0o600] if status == 0 else [])
