"""The secrets of the stored links. The files hold only their hashes, so these never change."""

from hashlib import sha256

LINK_KEY = "the-stored-link"
INVITATION_SECRET = "the-stored-invitation"
GUEST_LINK_KEY = "the-stored-guest"
GUEST_SALT = b"the-guest's-salt"
#: What the guest's browser keeps.
GUEST_PAGE_KEY = sha256(GUEST_SALT + GUEST_LINK_KEY.encode()).hexdigest()
