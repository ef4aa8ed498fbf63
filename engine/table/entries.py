"""Now `engine.media.entries`. Games that were written for this path still load."""

from engine.media.entries import *
