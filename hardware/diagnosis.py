"""Says what is wrong with the boards, and what to check. A healthy table never loads this."""

from __future__ import annotations

from hardware import discovery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from hardware.trellis import Trellis


def diagnose(trellis: Trellis) -> str:
    if not trellis.bus.is_open:
        return (
            "The I2C bus is held low, or no board has power."
            " Check SDA, SCL, VIN and GND for a break or a short. Still trying."
        )
    wanted = trellis.addresses
    found = [address for address, answers, _, _ in trellis.health() if answers]
    missing = [address for address in wanted if address not in found]
    if not trellis.any_addresses:
        others = [address for address in discovery.POSSIBLE if address not in wanted]
        found += discovery.keypads(trellis.bus, others)
    if 0 in missing:
        text = f"Only {len(found)} of the four boards can be found: {_listed(found)}."
    else:
        text = f"No board answers at {_listed(missing)}. Wanted: {_listed(wanted)}."
        text += f" Found: {_listed(sorted(found))}."
    if not found:
        return text + " Check that SDA and SCL are not swapped. Still looking."
    return text + " Check the dark board's joints and address jumpers. Still looking."


def _listed(addresses: Iterable[int]) -> str:
    return " ".join(f"0x{address:02X}" for address in addresses) or "none"
