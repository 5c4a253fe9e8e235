"""What players see in Discord, and how it gets there. Shared by all the cogs."""
