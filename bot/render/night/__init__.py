"""A game night's pictures."""

#: Fitted into 550 by 350 on a desktop, a picture this tall is as large as it is on a phone.
TALLEST = 932
