"""What Discord refuses, and in what words."""

EPHEMERAL, SILENT, LAYOUT = 1 << 6, 1 << 12, 1 << 15
TEXT, VOICE, ANNOUNCEMENTS, ANNOUNCEMENT_THREAD, THREAD, FORUM = 0, 2, 5, 10, 11, 15
#: The kind of thread that can be opened, with no first message, in each kind of channel.
THREAD_IN = {TEXT: THREAD, ANNOUNCEMENTS: ANNOUNCEMENT_THREAD}
DM, GROUP_DM = 1, 3
ENTRY_POINT = 4

REASONS = {
    10003: "Unknown Channel",
    10008: "Unknown Message",
    40003: "You are opening direct messages too fast",
    50001: "Missing Access",
    50008: "Cannot send messages in a non-text channel",
    50013: "Missing Permissions",
    50024: "Cannot execute action on this channel type",
    50240: "You cannot remove this app's Entry Point command in a bulk update operation",
    160006: "Maximum number of active threads reached",
    400001: "Access to file uploads has been limited for this guild",
}


class Refused(Exception):
    def __init__(self, status, code, reason=None):
        super().__init__(reason or REASONS.get(code, f"error {code}"))
        self.status, self.code = status, code


def walk(components):
    for each in components:
        yield each
        yield from walk(each.get("components", ()))


def check_message(content, components, flags, files):
    """The message as it would be once it was sent or edited. `files` are their names."""
    parts = list(walk(components))
    ids = [each["custom_id"] for each in parts if "custom_id" in each]
    pictures = {item["media"]["url"] for each in parts for item in each.get("items", ())}
    rows = [each["components"] for each in parts if each["type"] == 1]
    rules = {
        "ids must be unique": len(set(ids)) == len(ids),
        "an id has 100 characters at most": all(len(each) <= 100 for each in ids),
        "a row holds 1 to 5 controls": all(1 <= len(each) <= 5 for each in rows),
        "a picture must be attached": pictures <= {f"attachment://{name}" for name in files},
    }
    if flags & LAYOUT:
        rules |= {
            "a layout has no content": not content,
            "a layout holds 1 to 40 components": 1 <= len(parts) <= 40,
            "a layout holds 4,000 characters": sum(len(p.get("content", "")) for p in parts)
            <= 4000,
        }
    else:
        rules |= {
            "a plain message holds 5 rows, and no more": len(rows) == len(components) <= 5,
            "a plain message holds 2,000 characters": len(content or "") <= 2000,
        }
    if broken := [rule for rule, is_kept in rules.items() if not is_kept]:
        raise Refused(400, 50035, f"Invalid Form Body: {', '.join(broken)}")


def offers(components, press):
    """Whether a press, or a pick from a menu, is of something that is there now."""
    return any(
        each.get("custom_id") == press["custom_id"]
        and not each.get("disabled")
        and set(press.get("values", ())) <= {option["value"] for option in each.get("options", ())}
        for each in walk(components)
    )
