__pyx_capi__: dict[str, object]  # what special.pxd offers to other extensions
