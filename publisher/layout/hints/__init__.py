"""The three lists of hints in a book or in a worksheet's key."""
