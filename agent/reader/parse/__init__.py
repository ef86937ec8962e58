"""Words to frames: the tuned encoder says what each word is, and numbers, units and sides are read exactly."""
