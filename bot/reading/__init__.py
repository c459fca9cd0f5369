"""What people type and tap, read into actions."""
