from tools.socket_types import files


def test_the_pages_types_are_those_of_the_servers_structs():
    for path, text in files().items():
        assert path.read_text(encoding="utf-8") == text, "Run: python -m tools.socket_types"
