"""How the stage is shown. Actions change this, and the screen draws by it."""

from dataclasses import dataclass, field

from maze_viz.draw.scene import Display
from maze_viz.draw.stage import Layout


@dataclass
class ViewState:
    overlay: str = "none"
    tree: bool = False
    presenting: bool = False
    may_edit_while_presenting: bool = False
    is_blank: bool = False
    mouse_rests: bool = False  # Whether a key has been pressed since it last moved.
    row_column: bool = False  # Whether cells are spelled (row, column).
    inspector_chosen: bool | None = None  # Until the user chooses, the inspector is open whenever it fits.
    # The screen sets these two each time it draws.
    inspector_fits: bool = False
    layout: Layout = field(default_factory=Layout)

    @property
    def is_locked(self) -> bool:
        return self.presenting and not self.may_edit_while_presenting

    @property
    def inspector_open(self) -> bool:
        return self.inspector_fits if self.inspector_chosen is None else self.inspector_chosen

    def display(self, panes: int) -> Display:
        """The inspector has room for two frontiers, so a larger race has none. On a slide it has no sentences."""
        return Display(
            self.overlay,
            self.inspector_open and panes <= 2,
            narration=panes <= 2 or not self.presenting,
            row_column=self.row_column,
            tree=self.tree,
            slide=self.presenting,
        )
