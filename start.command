#!/bin/sh
# On macOS, double-click this file to start Sudoku Publisher.
exec /bin/sh "$(dirname "$0")/start.sh"
