"""The `greedy` bot's judgement in an Adventure's rounds."""
