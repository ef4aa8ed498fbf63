"""Now `engine.table.saves.choices`. Games that were written for this path still load."""

from engine.media import DARK, GUIDE, LANTERN
from engine.table.saves.choices import *
