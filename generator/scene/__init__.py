"""Things, marks, and the paths between them. A spot on the floor is a complex number: forward, plus 1j times left."""
