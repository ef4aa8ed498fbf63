"""`pwmio.PWMOut`, which drives the piezo."""

from desktop.sim.machine import Peripheral, Run, checked_int

TIMERS = 4  # as on the nRF52840, which has the fewest; `deinit` isn't trusted to give one back
FULL_DUTY = 0xFFFF
FASTEST_HZ = 8_000_000
ULTRASONIC_HZ = 20_000


class PWMOut(Peripheral):
    __slots__ = ("_duty_cycle", "_frequency", "_variable")

    def __init__(
        self,
        run: Run,
        pin: object,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        self._duty_cycle = checked_int("duty_cycle", duty_cycle, 0, FULL_DUTY)
        self._frequency = checked_int("frequency", frequency, 1, FASTEST_HZ)
        self._variable = variable_frequency
        if run.timers_taken == TIMERS:
            raise RuntimeError("All timers in use")
        super().__init__(run, pin)
        run.timers_taken += 1
        run.machine.piezo.pin = self._pins[0]
        self._drive()

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        self._check()
        self._duty_cycle = checked_int("duty_cycle", duty_cycle, 0, FULL_DUTY)
        self._drive()

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, frequency: int) -> None:
        self._check()
        if not self._variable:
            raise AttributeError("PWM frequency not writable when variable_frequency is False")
        self._frequency = checked_int("frequency", frequency, 1, FASTEST_HZ)
        self._drive()

    def deinit(self) -> None:
        if self._pins:
            self._run.machine.piezo.sound(0)
        super().deinit()

    def _drive(self) -> None:
        audible = 0 < self._duty_cycle < FULL_DUTY and self._frequency < ULTRASONIC_HZ
        self._run.machine.piezo.sound(self._frequency if audible else 0)
