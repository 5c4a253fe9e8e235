"""What a person is shown, as plain values, and what their buttons and forms do."""
