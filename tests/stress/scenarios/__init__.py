"""The stress scenarios. Each module's `run_full` yields a StressResult for each of its checks."""
