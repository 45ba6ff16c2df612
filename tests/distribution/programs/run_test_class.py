"""usage: run_test_class.py FILE CLASS

Prints only "passed" if every test of the class ran and passed, and else unittest's report.
"""

import contextlib
import faulthandler
import importlib
import io
import sys
import unittest
from pathlib import Path

# A kernel that hangs must not hold the GPU for good.
faulthandler.dump_traceback_later(200, exit=True)
file, name = Path(sys.argv[1]), sys.argv[2]
sys.path.insert(0, str(file.parent))
report = io.StringIO()
# The libraries' warnings belong in the report too.
with contextlib.redirect_stderr(report), contextlib.redirect_stdout(report):
    tests = unittest.defaultTestLoader.loadTestsFromName(name, importlib.import_module(file.stem))
    result = unittest.TextTestRunner(report, verbosity=2).run(tests)
has_passed = result.wasSuccessful() and result.testsRun > 0 and not result.skipped
print("passed" if has_passed else report.getvalue())
