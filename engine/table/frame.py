"""Now `engine.media.frame`. Games that were written for this path still load."""

from engine.media.frame import *
