import asyncio

import pytest

from whisplay.device import gauges
from whisplay.device.gauges import Gauges

HEADING = "Inter-| sta-|   Quality        |\n face | tus | link level noise |\n"


@pytest.mark.parametrize(
    ("reply", "charge"),
    [
        (b"battery: 87.6\n", 88),
        (b"single\nbattery: 101\n", 100),
        (b"battery: 5", 5),
        (b"battery: I2C not connected\n", None),
        (b"battery: nan\n", None),
        pytest.param(b"\xff" * 100_000, None, id="endless"),
        (b"", None),
        (None, None),
    ],
)
async def test_the_battery_is_read_or_left_out(monkeypatch, reply, charge):
    monkeypatch.setattr(gauges, "_DEADLINE", 0.05 if reply is None else 30)

    async def serve(reader, writer):
        assert await reader.readline() == b"get battery\n"
        writer.write(await reader.read() if reply is None else reply)
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        assert await Gauges(server.sockets[0].getsockname()[1]).battery() == charge


async def test_wifi_is_absent_then_disconnected_then_a_percentage(tmp_path):
    wifi = Gauges(0, tmp_path).wifi
    assert await wifi() is None
    for folder in ("sys/class/net/wlan0/wireless", "proc/net"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "proc/net/wireless").write_text(HEADING)
    assert await wifi() == 0
    (tmp_path / "proc/net/wireless").write_text(HEADING + " wlan0: 0000   56.  -54.  -256  0\n")
    assert await wifi() == 80
