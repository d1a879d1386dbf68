"""Gives `try_installer` a computer under Wine, and makes a book in the app installed there."""

import sys

from windows.runtime import ROOT

sys.path.append(str(ROOT / "tests"))  # for `helpers`, as pytest does
