"""LingoMotion: joint angles as letters, words and sentences."""
