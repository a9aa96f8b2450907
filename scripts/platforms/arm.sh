#!/usr/bin/env bash
# Builds for Linux on 64-bit Arm, and runs the kernel tests under qemu. Arguments go to pytest.
name=arm
source scripts/platforms/common.sh

scripts/install_debian.sh qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
fetch_python linux-aarch64 python=3.12
fetch_wheels "$prefix/lib/python3.12/site-packages" \
    --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64
cross_build aarch64-linux-gnu-gcc "$prefix/include/python3.12" .so

# Under its own name the script becomes sys.executable, so that tests can start more Pythons.
cat >"$prefix/bin/emulated" <<END
#!/bin/sh
exec qemu-aarch64 -L /usr/aarch64-linux-gnu -0 "\$0" "$prefix/bin/python3.12" "\$@"
END
chmod +x "$prefix/bin/emulated"
(($#)) || set -- -m kernel -n auto
PYTHONPATH=$lib "$prefix/bin/emulated" -m pytest "$@"
