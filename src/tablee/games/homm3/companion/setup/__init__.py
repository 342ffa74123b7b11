"""What comes before the first round: the sheet, the heroes, the armies and the obstacles."""
