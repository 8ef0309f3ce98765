"""What surrounds the stage. Controls are drawn afresh each frame, and note where they can be pressed."""
