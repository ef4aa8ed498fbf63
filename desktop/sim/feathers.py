"""What differs from one Feather to the next."""

from dataclasses import dataclass

EIO, ENODEV, ETIMEDOUT = 5, 19, 116  # CircuitPython's numbers, whatever the host's are

_SHARED_PINS = "A0 A1 A2 A3 D5 D6 D9 D10 D11 D12 D13 SCL SDA SCK MOSI MISO RX TX"


@dataclass(frozen=True)
class Feather:
    """Flash times and error numbers are plausible ones, so that firmware can rely on neither."""

    name: str
    board_id: str
    platform: str
    own_pins: str
    nvm_bytes: int = 8192
    erase_us: int = 45_000
    appends_without_erase: bool = False
    brown_out_is_safe_mode: bool = True
    nack_errno: int = ENODEV
    slowest_bus_hz: int = 1
    own_chips: tuple[int, ...] = ()  # their addresses on the bus

    @property
    def pins(self) -> list[str]:
        return f"{_SHARED_PINS} {self.own_pins}".split()


FEATHERS = {
    "rp2040": Feather(
        "Adafruit Feather RP2040",
        "adafruit_feather_rp2040",
        "RP2040",
        "D4 D24 D25",
        nvm_bytes=4096,
        appends_without_erase=True,
        brown_out_is_safe_mode=False,
    ),
    "m4": Feather(
        "Adafruit Feather M4 Express",
        "feather_m4_express",
        "MicroChip SAMD51",
        "A4 A5 D4",
        slowest_bus_hz=95_000,
    ),
    "nrf52840": Feather(
        "Adafruit Feather nRF52840 Express",
        "feather_nrf52840_express",
        "nRF52840",
        "A4 A5 D2",
        erase_us=170_000,
    ),
    "esp32s3": Feather(
        "Adafruit Feather ESP32S3",
        "adafruit_feather_esp32s3_4mbflash_2mbpsram",
        "Espressif",
        "A4 A5",
        nack_errno=EIO,
        own_chips=(0x36,),  # the battery gauge
    ),
}
