"""Running game nights: what people ask of one, and what it does by itself."""
