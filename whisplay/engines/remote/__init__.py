"""What engines on another machine share: the way in, its limits and its faults."""
