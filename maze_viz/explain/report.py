"""What `check` says of a world."""

from dataclasses import dataclass, field

from maze_viz.core.audit import Audit
from maze_viz.explain.guarantee import unequal

MOST_LISTED = 200  # Of each kind of remark.


@dataclass
class Report:
    facts: dict[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def add_audit(self, audit: Audit) -> None:
        self.facts["h is admissible"] = "yes" if audit.admissible else "no"
        self.facts["h is consistent"] = "yes" if audit.consistent else "no"
        too_high = [
            f"h overestimates at {each.state}, against the true cost to a goal: {unequal(each.h, each.true)}"
            for each in audit.too_high.values()
        ]
        too_steep = [
            f"h is inconsistent on {each.state} -> {each.onward}, where h({each.state}) > cost + h({each.onward}): "
            + unequal(each.h, each.cost, each.h_onward)
            for each in audit.too_steep.values()
        ]
        for remarks in (too_high, too_steep):
            self.remarks += remarks[:MOST_LISTED]
            if len(remarks) > MOST_LISTED:
                self.remarks.append(f"and {len(remarks) - MOST_LISTED:,} more of that kind")
