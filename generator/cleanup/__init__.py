"""Making a decoded motion physical: planted feet, reached targets, gravity and the floor."""
