"""The prunings. Each module has one's argument, what that covers, its conditions and its code."""
