"""Work that is done away from the screen's thread."""

import queue
import sys

from patience_core._table.background import Background


def test_a_rule_that_exits_is_reported_like_any_other_failure():
    failures = queue.Queue()
    Background(lambda call: call(), failures.put).ask(lambda _: sys.exit(0), print)
    assert isinstance(failures.get(timeout=30), SystemExit)
