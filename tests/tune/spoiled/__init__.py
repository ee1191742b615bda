"""Seeded problems for `tune`: a workload, settings that met its goals, and the same settings spoiled."""
