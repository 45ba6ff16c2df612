"""Makes the folder of the CMake modules a regular package, as the wheel's `__init__.py` there.

scikit-build-core asks importlib.resources for the folder of each entry point. On Python 3.9 that
raises an error for a namespace package, and stops every build in the environment.
"""
