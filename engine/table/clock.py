"""Now `engine.ticks`. Games that were written for this path still load."""

from engine.ticks import *
