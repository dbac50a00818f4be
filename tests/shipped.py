"""Which of the shipped games the tests run on.

Every game has the quick checks in `variants/test_catalogue.py`, and is played by the engine beside
the referee. Slower tests take `THOROUGH`, which between them use every concept. Set
PATIENCE_EVERY_GAME=1 to give those tests every game too.
"""

import os

import patience_variants
from patience_core import default_registry

[SHIPPED] = [p.variants for p in default_registry().plugins if p.name == "patience_variants"]
EXPORTED = sorted(getattr(patience_variants, name).name for name in patience_variants.__all__)
THOROUGH = sorted(SHIPPED) if os.environ.get("PATIENCE_EVERY_GAME") else EXPORTED
