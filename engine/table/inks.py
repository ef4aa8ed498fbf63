"""Now `engine.media.inks`. Games that were written for this path still load."""

from engine.media.inks import *
