version: v2
lint:
  use:
    - STANDARD
  service_suffix: Locks
