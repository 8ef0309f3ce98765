"""Drawing the window. Controls are drawn again each frame, and record where they can be pressed."""
