"""All that can be done to an open table. Each act is checked, worked out, stored, and only then told."""
