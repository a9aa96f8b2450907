"""Scoring and annealing on an OpenCL device: the kernels, and their host."""
