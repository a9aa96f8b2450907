__pyx_capi__: dict[str, object]  # what _tree.pxd offers to other extensions
