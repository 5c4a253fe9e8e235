"""Each board's gestures and checks for the touch monkey, as a class `BoardFinger`."""
