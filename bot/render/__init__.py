"""Pictures: a view goes in, and PNG bytes come out."""
