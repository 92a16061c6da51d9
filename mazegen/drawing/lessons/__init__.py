"""What a lesson adds to a sheet."""
