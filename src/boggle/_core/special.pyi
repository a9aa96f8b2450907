__pyx_capi__: dict[str, object]  # what paths.pxd offers to other extensions
