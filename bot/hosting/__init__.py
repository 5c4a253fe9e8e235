"""Running the bot as a program: online or as a demo, with its checks and metrics."""
