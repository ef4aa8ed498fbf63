"""Now `engine.media.scores`. Games that were written for this path still load."""

from engine.media.scores import *
