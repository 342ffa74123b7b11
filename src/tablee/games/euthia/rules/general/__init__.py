"""The booklet's general rules and the blocks that its scenarios share, each written once."""
