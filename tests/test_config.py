from pathlib import Path

import pytest

from bot.config import ConfigError, load_config

TOKEN = "not-a-real-token.just_for.these-tests"


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "config.yaml").write_bytes(text.encode(encoding))
        return tmp_path / "config.yaml"

    return save


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_config_works_however_it_was_saved(saved, encoding, newline):
    path = saved(f"token: {TOKEN}{newline}database: café.db{newline}", encoding)
    config = load_config(path)
    assert (config.token, config.database) == (TOKEN, path.parent / "café.db")


@pytest.mark.parametrize(
    "line", ['token: " {} "', "token:   '{}'  ", "token: “{}”", "Token:\t{}", "token: Bot {}"]
)
def test_quotes_and_spaces_around_the_token_are_ignored(saved, line):
    assert load_config(saved(line.format(TOKEN))).token == TOKEN


def test_every_key_is_optional_and_the_example_is_the_defaults(saved):
    example = load_config(Path(__file__).parents[1] / "config.example.yaml")
    assert load_config(str(saved(""))) == example
    assert (example.token, example.family_filter) == (None, True)


def test_the_environment_overrides_the_token(saved, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", f" '{TOKEN}'\n")
    config = load_config(saved("token: other"))
    assert config.token == TOKEN
    assert TOKEN not in repr(config)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (f"tokn: {TOKEN}", "tokn isn't a setting. Did you mean token?"),
        (f"{TOKEN}: x", "line 1 isn't a setting"),
        (f'token: "{TOKEN}', "token: 'value'"),
        (f"token: {TOKEN}\ntoken: b", "token is set twice"),
        (f"token: {TOKEN} and more", "token has a value"),
        ("token: 12345", "token has a value"),
        ('token: a\ndatabase: "C:\\Users\\me.db"', "line 2. Write it unindented as database"),
        ("database: [1]", "database has a value"),
        ("database: .", "database has a value"),
        ("family_filter: sometimes", "Write true or false"),
        ("wordnet: nowhere", "index.noun"),
        ("keep_replays_days: 0", "from 1 up"),
        (f"token: {TOKEN}\n databse: a.db", "line 2"),
        ("token:\n databse: a.db", "line 2"),
        (f"tokn:{TOKEN}\n\nlog_level: info", "line 1"),
        ("database: $NO_SUCH_FOLDER/a.db", "$NO_SUCH_FOLDER, which isn't set"),
        ("log_level: loud", "debug, info"),
    ],
)
def test_a_wrong_config_gets_one_line_with_the_key_and_the_fix(saved, text, advice):
    with pytest.raises(ConfigError) as raised:
        load_config(saved(text))
    assert advice in str(raised.value)
    assert "\n" not in str(raised.value)
    assert TOKEN not in str(raised.value)


def test_a_named_file_must_exist(tmp_path):
    with pytest.raises(ConfigError, match="bunchbot setup"):
        load_config(tmp_path / "missing.yaml")


EXAMPLE = (Path(__file__).parents[1] / "config.example.yaml").read_text()


@pytest.mark.parametrize("written", ["token:", "token=", "token = ", "  token: "])
def test_a_token_is_read_however_it_was_pasted_into_the_example(saved, written):
    assert load_config(saved(EXAMPLE.replace("\ntoken:", f"\n{written}{TOKEN}"))).token == TOKEN


def test_deleting_only_the_hash_before_a_key_switches_it_on(saved):
    text = EXAMPLE.replace("\ntoken:", f"\ntoken: {TOKEN}")
    for key in "database", "web_port", "keep_replays_days":
        text = text.replace(f"# {key}:", f" {key}:")
    config = load_config(path := saved(text))
    assert (config.token, config.database) == (TOKEN, path.parent / "bunchbot.db")
    assert (config.web_port, config.keep_replays_days) == (8080, None)


@pytest.mark.parametrize("off", ["off", "Off", "'off'", "no", "none", "false"])
def test_a_port_can_be_switched_off(saved, off):
    config = load_config(saved(f"metrics_port: {off}\nweb_port: {off}"))
    assert (config.metrics_port, config.web_port) == (None, None)


@pytest.mark.parametrize("home", ["~", "$HOME", "${HOME}"])
def test_a_path_may_start_from_home(saved, monkeypatch, tmp_path, home):
    monkeypatch.setenv("HOME", str(tmp_path / "me"))
    assert load_config(saved(f"database: {home}/a.db")).database == tmp_path / "me" / "a.db"


def test_a_database_that_is_in_a_folder_called_home_is_still_found(saved, tmp_path):
    (database := tmp_path / "$HOME" / "a.db").parent.mkdir()
    database.touch()
    assert load_config(saved("database: $HOME/a.db")).database == database


@pytest.mark.parametrize(
    "url",
    [
        "http://localhost:8080/",
        "http://127.0.0.1:8080/",
        "http://192.168.1.20:8080/",
        "http://[::1]:8080/",
        "http://pi.local/",
        "https://example.org/bunch/",
        "https://notlocalhost/",
    ],
)
def test_an_address_with_no_scheme_is_https_unless_it_is_local(tmp_path, url):
    (file := tmp_path / "config.yaml").write_text(
        f"web_port: 8080\nweb_url: '{url.split('//')[1]}'"
    )
    assert load_config(file).page_url == url
