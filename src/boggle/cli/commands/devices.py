"""`boggle devices`: the OpenCL devices of this machine."""

import click

from boggle._core.gpu.devices import Device, list_devices
from boggle._text.phrases import counted, printable
from boggle.cli import options
from boggle.cli.output import console
from boggle.cli.output.page import print_lines
from boggle.cli.process import exits


@click.command("devices", cls=exits.Command, epilog="\b\nExample:\n  boggle devices")
@options.format_option("text", "json")
def command(output_format: str) -> None:
    """List the OpenCL devices, by the names that --device takes on score and best."""
    devices = list_devices()
    if output_format == "json":
        console.print_json({"devices": [*map(_as_json, devices)]})
    else:
        print_lines(map(_as_line, devices))
    if not any(device.kind == "gpu" for device in devices):
        console.note("none of these is a GPU, so the default, --device cpu, will be faster")


def _as_json(device: Device) -> dict[str, object]:
    return {
        "device": device.label,
        "kind": device.kind,
        "name": device.name,
        "platform": device.platform,
        "compute_units": device.units,
        "memory_bytes": device.memory_bytes,
    }


def _as_line(device: Device) -> str:
    size = f"{counted(device.units, 'compute unit')}, {device.memory_bytes / 2**30:.1f} GiB"
    return printable(f"{device.label}  {device.kind}  {device.name} ({device.platform}; {size})")
