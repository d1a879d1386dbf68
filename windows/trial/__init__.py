"""The parts of `try_installer`: a computer under Wine, and a book made in its app."""

import sys

from windows.runtime import ROOT

sys.path.append(str(ROOT / "tests"))  # for `helpers`, as pytest does
