"""Tools that build the Windows installer on Linux, and test the program under Wine."""
