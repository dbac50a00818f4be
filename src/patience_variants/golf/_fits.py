"""How the foundations of Golf's kin build."""

from patience_core import DOWN_WRAPPING, UP_WRAPPING, Fit

EITHER_WAY_ROUND = Fit.of(UP_WRAPPING | DOWN_WRAPPING, "up or down (wrapping round)")
