"""NumPy's files: AMASS, HumanML3D and KIT-ML."""
