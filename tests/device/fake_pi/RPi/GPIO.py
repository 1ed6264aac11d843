"""A stand-in for rpi-lgpio. In a child process, SIGUSR1 presses or releases the button."""

import os
import signal
import weakref

BCM, OUT, IN, LOW, HIGH, BOTH = 11, 0, 1, 0, 1, 33

levels, modes = {}, {}
duties, alerts = {}, set()
"""The pins for which lgpio would keep waking: PWM at any duty, and edge detection."""
_pwms = weakref.WeakValueDictionary()
history = []


def setwarnings(_):
    pass


def setmode(mode):
    assert mode == BCM


def setup(pin, mode, initial=LOW):
    modes[pin], levels[pin] = mode, initial


def output(pin, level):
    assert modes[pin] == OUT
    levels[pin] = level
    history.append((pin, level))


def input(pin):
    assert modes[pin] == IN
    return levels[pin]


def add_event_detect(pin, edge, callback):
    alerts.add(pin)


def cleanup():
    modes.clear()


class PWM:
    def __init__(self, pin, frequency):
        if pin in _pwms:
            raise RuntimeError("A PWM object already exists for this GPIO channel")
        self.pin, _pwms[pin] = pin, self

    def start(self, duty):
        assert modes[self.pin] == OUT and 0 <= duty <= 100
        duties[self.pin] = duty

    def ChangeDutyCycle(self, duty):
        if self.pin in duties:
            self.start(duty)

    def stop(self):
        duties.pop(self.pin, None)
        output(self.pin, LOW)

    __del__ = stop


def drive(pin, level):
    levels[pin] = level


if "FAKE_PI_WIRE" in os.environ:
    signal.signal(signal.SIGUSR1, lambda *_: drive(17, 1 - levels[17]))
