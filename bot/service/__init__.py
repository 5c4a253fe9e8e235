"""The running game server. It knows nothing of Discord or of any screen."""
