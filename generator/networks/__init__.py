"""The Kinematic Detail Augmentor and the decoder."""
