"""What the host works with: the doctor, backups, the log and metrics."""
