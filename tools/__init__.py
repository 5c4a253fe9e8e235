"""Scripts that rebuild the assets."""
